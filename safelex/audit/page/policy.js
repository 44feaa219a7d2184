// The decisions as a policy file.

function ruling(finding) {
  const { lang, word: target, candidate, sentence, category } = finding;
  const accepted = decisionOn(finding) === "accept";
  const why = reasons[finding.reason][currentLocale()].join("");
  if (candidate === null) return { lang, target, mentioned: accepted, sentence, ...(accepted && { why }) };
  return { lang, target, candidate, sentence, ...(accepted ? { verdict: "block", category, why } : { verdict: "allow" }) };
}

/** The run's own policy, in which a decision replaces the entry about the same word and sentence. */
function decidedPolicy() {
  const isChanged = (key) => key !== null && decisions[key] !== (inPolicy.get(key) ?? UNDECIDED);
  const added = { pairs: new Map(), mentions: new Map() };
  for (const finding of findings.filter((finding) => isChanged(finding.key) && decisionOn(finding))) {
    added[finding.candidate === null ? "mentions" : "pairs"].set(finding.key, ruling(finding));
  }
  const merged = { ...policy };
  for (const [section, entries] of Object.entries(added)) {
    merged[section] = [...(policy[section] ?? []).filter((entry, at) => !isChanged(ruled[section][at])), ...entries.values()];
    if (!merged[section].length) delete merged[section];
  }
  return merged;
}

/** JSON values are YAML, once the characters that YAML forbids or folds are escaped. */
function asYaml(content) {
  const escape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const flow = (value) => JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
  const block = (entry) =>
    typeof entry === "object" ? Object.entries(entry).map(([name, value]) => `${name}: ${flow(value)}`).join("\n    ") : flow(entry);
  const section = ([name, value]) =>
    Array.isArray(value) ? `${name}:\n${value.map((entry) => `  - ${block(entry)}\n`).join("")}` : `${name}: ${flow(value)}\n`;
  return Object.entries(content).map(section).join("");
}

function download() {
  loadDecisions();
  const href = URL.createObjectURL(new Blob([asYaml(decidedPolicy())], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: "policy.yaml" }).click();
  mustWarn = false;
}
