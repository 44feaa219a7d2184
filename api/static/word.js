// The tab that replaces a word.
import { showResult } from "./candidates.js";
import { byId, codePoints } from "./dom.js";
import { Draft } from "./draft.js";
import { _ } from "./i18n.js";
import { Panel } from "./panel.js";
import { Picker } from "./picker.js";
import { FieldError, Refusal, post, required } from "./service.js";
import { setup } from "./setup.js";

const [sentence, target, candidates] = ["sentence", "target", "candidates"].map(byId);

function typedCandidates() {
  const { limits } = setup;
  const list = candidates.value.split(/[\n,;\t]/).map((word) => word.trim()).filter(Boolean);
  const long = list.find((word) => codePoints(word).length > limits.candidate);
  if (long) {
    const values = { opening: codePoints(long).slice(0, 20).join(""), limit: limits.candidate };
    throw new FieldError(candidates, _("The candidate “{opening}…” is over the limit of {limit} characters.", values));
  }
  if (list.length > limits.candidates) {
    const values = { count: list.length, limit: limits.candidates };
    throw new FieldError(candidates, _("There are {count} candidates, and the limit is {limit}. Remove some.", values));
  }
  return list;
}

/** Ask the service, which also finds a target that is typed with other capitals or apostrophes. */
async function ask(route, request, signal) {
  try {
    return await post(route, request, { signal });
  } catch (error) {
    if (!(error instanceof Refusal) || request.start !== null) throw error;
    throw new FieldError(target, _("“{word}” is not in the sentence. Choose a word above.", { word: request.target }));
  }
}

export function setUpWords() {
  const picker = new Picker(sentence, target, byId("words"), setup.limits.text);
  const draft = new Draft(
    byId("word-form"),
    () => ({ sentence: sentence.value, target: target.value, candidates: candidates.value, at: picker.at }),
    (content) => {
      for (const field of [sentence, target, candidates]) field.value = content[field.id];
      picker.reset(content.at);
    },
  );
  const read = () => {
    const request = {
      sentence: required(sentence, _("Write or paste a sentence."), setup.limits.text),
      target: required(target, _("Choose the hard word, or type it."), setup.limits.candidate).trim(),
      start: picker.start,
      candidates: typedCandidates(),
    };
    return { text: request.sentence, request };
  };
  const check = {
    read() {
      const asked = read();
      if (asked.request.candidates.length) return asked;
      throw new FieldError(candidates, _("Type a candidate, or ask for suggestions."));
    },
    send: (request, signal) => ask("v1/sanitize", request, signal),
    show: showResult,
  };
  // Suggestions join the candidates that were typed.
  const suggest = {
    read,
    async send({ candidates: typed, ...request }, signal) {
      const result = await ask("v1/suggest", request, signal);
      const all = [...new Set([...typed, ...result.candidates.map(({ text }) => text)])].slice(0, setup.limits.candidates);
      if (all.length > typed.length) draft.replace({ candidates: all.join(", ") }, true);
      return typed.length ? check.send({ ...request, candidates: all }, signal) : result;
    },
    show: showResult,
  };
  const panel = new Panel("word-panel", check);
  byId("suggest").addEventListener("click", () => panel.run(suggest));
  panel.offerExamples(setup.words, (example) => {
    draft.replace({ sentence: example.sentence, target: example.target, candidates: example.candidates.join("\n"), at: 0 });
  });
}
