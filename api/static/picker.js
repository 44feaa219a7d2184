// Choosing the hard word: the sentence laid out as radio buttons, which bring keyboard and screen reader support.
import { codePoints, element } from "./dom.js";

// Letters with their accents and soft hyphens. The dot of col·legi, however it is typed, is inside the word.
const WORD = /((?:[\p{L}\p{M}\p{N}\u00ad]|(?<=[lL])[·•.](?=l)|(?<=L)[·•](?=L))+)/u;
// A text longer than this is laid out when the typing pauses.
const LONG = 1_000;
const PAUSE_MS = 250;

export class Picker {
  /** Where the chosen occurrence of the target begins, as an index of the sentence's string. */
  at = 0;
  #before = "";
  #laidOut = [];
  #timer;

  constructor(sentence, target, list, limit) {
    Object.assign(this, { sentence, target, list, limit });
    sentence.addEventListener("input", () => this.#followEdit());
    target.addEventListener("input", () => this.#draw());
    list.addEventListener("input", (event) => this.#choose(event.target.parentNode));
  }

  /** Take up a sentence and target that a script has put in the fields. */
  reset(at) {
    this.at = at;
    this.#before = this.sentence.value;
    this.#draw();
  }

  /** The offset that the service wants, or null to let it look for the target itself. */
  get start() {
    const chosen = this.#chosen(this.sentence.value);
    return chosen === undefined ? null : codePoints(this.sentence.value.slice(0, chosen)).length;
  }

  /** Where the target begins with a whole word. */
  #occurrences(text) {
    const phrase = this.target.value.trim();
    const [opening, first] = phrase.split(WORD);
    if (opening || !first) return [];
    const words = [...text.matchAll(new RegExp(WORD, "gu"))];
    return words.filter((word) => word[0] === first && text.startsWith(phrase, word.index)).map((word) => word.index);
  }

  #chosen(text) {
    const distance = (offset) => Math.abs(offset - this.at);
    return this.#occurrences(text).sort((one, other) => distance(one) - distance(other))[0];
  }

  /** Keep the same occurrence while the text around it changes. */
  #followEdit() {
    const [before, now] = [this.#before, this.sentence.value];
    const [old, current] = [this.#occurrences(before), this.#occurrences(now)];
    const chosen = this.#chosen(before) ?? this.at;
    if (old.length && old.length === current.length) this.at = current[old.indexOf(chosen)];
    else {
      // What was typed ends at the caret, which tells which of two equal words is the new one.
      const atCaret = now.slice(this.sentence.selectionEnd);
      const isAfterEdit = before.endsWith(atCaret) && chosen >= before.length - atCaret.length;
      const keepsItsTail = !now.startsWith(before.slice(0, chosen + 1)) && now.endsWith(before.slice(chosen));
      this.at = isAfterEdit || keepsItsTail ? chosen + now.length - before.length : chosen;
    }
    this.#before = now;
    clearTimeout(this.#timer);
    if (now.length < LONG) this.#draw();
    else this.#timer = setTimeout(() => this.#draw(), PAUSE_MS);
  }

  #choose(word) {
    const index = [...this.list.childNodes].indexOf(word);
    this.at = this.#laidOut.slice(0, index).join("").length;
    this.target.value = this.#laidOut[index];
  }

  /** Bring the list up to date, replacing only the words that changed. Words are at its odd places. */
  #draw() {
    // Twice, since a character may take two places in a string.
    const [old, parts] = [this.#laidOut, this.sentence.value.slice(0, 2 * this.limit).split(WORD)];
    const shorter = Math.min(old.length, parts.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === parts[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === parts.at(-1 - tail)) tail++;
    const nodes = [...this.list.childNodes];
    for (const node of nodes.slice(head, old.length - tail)) node.remove();
    const added = document.createDocumentFragment();
    parts.slice(head, parts.length - tail).forEach((text, index) => {
      added.append((head + index) % 2 ? element("label", {}, element("input", { type: "radio", name: "word" }), text) : text);
    });
    this.list.insertBefore(added, nodes[old.length - tail] ?? null);
    this.#laidOut = parts;
    this.#tick();
  }

  #tick() {
    const chosen = this.#chosen(this.sentence.value);
    let offset = 0;
    const index = this.#laidOut.findIndex((text, place) => (offset += text.length) - text.length === chosen && place % 2);
    const radio = this.list.childNodes[index]?.firstChild ?? this.list.querySelector(":checked");
    if (radio) radio.checked = index >= 0;
  }
}
