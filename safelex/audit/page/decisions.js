// The reviewer's decisions. Each has its own item in the browser's storage, so two tabs never write over each other.
// A decision belongs to a key: a word in a sentence, as the policy tells them apart. Repeated rows share it.

const { file, policy, ruled, keys, reasons, categories, findings } = JSON.parse(byId("data").textContent);
const UNDECIDED = "";
const itemName = (key) => `safelex.decision ${JSON.stringify([file, ...keys[key]])}`;

let decisions = [];
let inLists = new Map();
/** The decisions that the storage refused, being off or full. The page warns before they are lost. */
const unstored = new Map();
let mustWarn = false;

/** What the run's own policy has already settled for one sentence. */
function decisionsInPolicy() {
  const found = new Map();
  policy.pairs?.forEach((pair, at) => found.set(ruled.pairs[at], pair.verdict === "block" ? "accept" : UNDECIDED));
  policy.mentions?.forEach((mention, at) => found.set(ruled.mentions[at], mention.mentioned ? "accept" : UNDECIDED));
  return found;
}

/** Reports of version 0.1.0 stored one list for each file and signature, by the words as they were typed. */
function decisionsInLists() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(`safelex ${file} safelex:`));
  const listed = new Map(names.flatMap((name) => JSON.parse(localStorage.getItem(name))));
  const found = new Map();
  for (const { key, lang, sentence, word, candidate } of listed.size ? findings : []) {
    const decision = listed.get(JSON.stringify([lang, sentence, word, candidate]));
    // Where two spellings of one word were decided both ways, blocking is the safe reading.
    if (decision && found.get(key) !== "accept") found.set(key, decision);
  }
  return found;
}

function orElse(fallback, use) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

const inPolicy = decisionsInPolicy();

function loadDecisions() {
  inLists = orElse(new Map(), decisionsInLists);
  const stored = (key) => orElse(null, () => localStorage.getItem(itemName(key)));
  decisions = keys.map((words, key) => unstored.get(key) ?? stored(key) ?? inLists.get(key) ?? inPolicy.get(key) ?? UNDECIDED);
}

const decisionOn = (finding) => decisions[finding.key] ?? UNDECIDED;

function storeDecision(key, decision) {
  decisions[key] = decision;
  try {
    // "Undecided" is stored only to overrule something. Otherwise it would hide what a later policy settles.
    if (decision || inLists.has(key) || inPolicy.get(key)) localStorage.setItem(itemName(key), decision);
    else localStorage.removeItem(itemName(key));
    unstored.delete(key);
  } catch {
    unstored.set(key, decision);
    mustWarn = true;
  }
}

addEventListener("beforeunload", (event) => mustWarn && event.preventDefault());
