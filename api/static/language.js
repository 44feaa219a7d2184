// Which language a text is checked in. With the wrong one nothing would be found, so the page never just assumes.
import { byId, codePoints, element } from "./dom.js";
import { _ } from "./i18n.js";
import { post } from "./service.js";
import { label, setup } from "./setup.js";

const SAMPLE = 2_000;
const menu = byId("lang");

/** The user must say which of some languages is meant. */
export class LanguageQuestion extends Error {
  constructor(message, choices) {
    super(message);
    this.choices = choices;
  }
}

/** The language chosen in the menu, or else the one that the text is in. It asks if the two differ or neither is known. */
export async function languageOf(text, signal) {
  const sample = codePoints(text).slice(0, Math.min(SAMPLE, setup.limits.text)).join("");
  const chosen = menu.value || (setup.languages.length === 1 ? setup.languages[0] : null);
  const { lang: found } = await post("page/language", { text: sample, chosen }, { signal });
  if (found === null) throw new LanguageQuestion(_("Which language is the text in?"), setup.languages);
  if (!setup.languages.includes(found)) {
    const message = _("The text seems to be in a language that this service does not check, so faults would be missed.");
    throw new LanguageQuestion(message, chosen ? [chosen] : setup.languages);
  }
  if (!chosen || chosen === found) return found;
  const names = { found: label("languages", found), chosen: label("languages", chosen) };
  throw new LanguageQuestion(_("The text seems to be in {found}, but the menu says {chosen}.", names), [found, chosen]);
}

/** Fill the menu, or write it again in another locale. */
export function listLanguages() {
  const chosen = menu.value;
  const capital = (name) => name[0].toUpperCase() + name.slice(1);
  menu.replaceChildren(
    element("option", { value: "" }, _("Detect it from the text")),
    ...setup.languages.map((value) => element("option", { value }, capital(label("languages", value)))),
  );
  menu.value = chosen;
}

/** Tell screen readers and spelling checkers what the fields hold. */
export function declareLanguage(root, lang) {
  for (const field of root.querySelectorAll("textarea, #target, #words")) field.lang = lang;
}
