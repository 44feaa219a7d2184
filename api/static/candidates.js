// Showing the service's answer for a word.
import { copyButton } from "./copy.js";
import { codePoints, element } from "./dom.js";
import { _, ngettext } from "./i18n.js";
import { label } from "./setup.js";

/** Nothing was found against an empty candidate, or against the same word, but it is not one to use. */
const outcome = ({ verdict, fit }) => (verdict === "allow" && fit === "unusable" ? "unusable" : verdict);

function reason({ category, message, alternatives, rule }) {
  return [
    element("p", {}, element("strong", {}, `${label("categories", category)}.`), " ", message),
    alternatives.length && element("p", {}, _("Better: {words}", { words: alternatives.join(", ") })),
    element("p", { className: "rule" }, element("code", {}, rule)),
  ];
}

function describeEdit(before, after) {
  if (!before) return _("“{after}” added", { after });
  return after ? _("“{before}” to “{after}”", { before, after }) : _("“{before}” removed", { before });
}

function repaired({ edits, text: word }, { sentence, lang }) {
  const text = codePoints(sentence);
  const slice = (start, end) => text.slice(start, end).join("");
  const marked = edits.flatMap((edit, index) => [
    slice(edits[index - 1]?.end ?? 0, edit.start),
    edit.text && element("ins", {}, edit.text),
  ]);
  const shown = element("p", { className: "text", lang, tabIndex: 0 }, marked, slice(edits.at(-1)?.end ?? 0));
  // Screen readers do not announce underlining, and a removed word leaves nothing to underline.
  const changes = edits
    .map((edit) => [slice(edit.start, edit.end).trim(), edit.text.trim()])
    .filter((words) => words.some(Boolean))
    .map((words) => describeEdit(...words));
  return [
    shown,
    element("p", { className: "hint" }, _("Changed: {changes}", { changes: changes.join(", ") })),
    element("p", { className: "copy" }, copyButton(shown, _("Copy the sentence with “{word}”", { word }))),
  ];
}

function withoutSentence({ fit, reason: why }) {
  if (fit === "unusable") return [element("p", {}, _("It is empty, the same word, or not plain text."))];
  if (fit !== "unsure") return [];
  const general = _("No sentence is offered, because its grammar could not be repaired with confidence.");
  return [element("p", {}, general), why && element("p", { className: "hint" }, why)];
}

function card(candidate, result) {
  const kind = outcome(candidate);
  const name = kind === "unusable" ? _("Cannot be used") : label("verdicts", kind);
  const badge = element("span", { className: `badge ${kind}` }, name);
  return element(
    "li",
    { className: `card ${kind}` },
    element("h3", {}, element("span", { lang: result.lang }, candidate.text), " ", badge),
    candidate.findings.flatMap(reason),
    candidate.sentence === null ? withoutSentence(candidate) : repaired(candidate, result),
  );
}

function tally(candidates) {
  const count = (kind) => candidates.filter((candidate) => outcome(candidate) === kind).length;
  return [
    count("allow") && ngettext("{count} candidate is allowed.", "{count} candidates are allowed.", count("allow")),
    count("review") && ngettext("{count} needs review.", "{count} need review.", count("review")),
    count("block") && ngettext("{count} is blocked.", "{count} are blocked.", count("block")),
    count("unusable") && ngettext("{count} is unusable.", "{count} are unusable.", count("unusable")),
  ].filter(Boolean);
}

export function showResult(result) {
  const text = codePoints(result.sentence);
  const spans = [[0, result.start], [result.start, result.end], [result.end]];
  const [before, word, after] = spans.map((span) => text.slice(...span).join(""));
  const summary = [
    result.mentioned && _("Leave this word as it is: it is talked about, or is part of a name."),
    ...tally(result.candidates),
    !result.candidates.length && _("There are no suggestions for this word. Type some candidates yourself."),
  ];
  return {
    summary: summary.filter(Boolean).join(" "),
    nodes: [
      element("p", { className: "text", lang: result.lang }, before, element("mark", {}, word), after),
      result.candidates.length && element("ol", {}, result.candidates.map((candidate) => card(candidate, result))),
    ],
  };
}
