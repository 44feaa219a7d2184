// Turns a page to the browser's language, or to the one chosen in its menu. `templates.py` writes what this reads.

const CATALOGUE = JSON.parse(document.getElementById("catalogue").textContent);
const LOCALE_KEY = "safelex.locale";
const localeMenu = document.getElementById("locale");

/** The code of the language that the page is shown in. */
export const currentLocale = () => localeMenu.value;

/** Calls `redraw` whenever the user chooses another language, after the template's own words have changed. */
export const onLocaleChange = (redraw) => localeMenu.addEventListener("change", () => redraw());

/** A message in the page's language, with each `{name}` filled in from `values`. */
export function _(message, values = {}) {
  return fillMessage(CATALOGUE[currentLocale()][message]?.[0] ?? message, values);
}

/** The form of a message that goes with `count`, which also fills `{count}`. */
export function ngettext(singular, plural, count, values = {}) {
  const forms = CATALOGUE[currentLocale()][singular] ?? [singular, plural];
  return fillMessage(forms.at(count === 1 ? 0 : -1), { count, ...values });
}

/** Marks a message for the catalogues where it is defined; `_` translates it where it is used. */
export const N_ = (message) => message;

function fillMessage(message, values) {
  return message.replace(/\{(\w+)\}/g, (whole, name) => (values[name] ?? whole).toLocaleString(currentLocale()));
}

function showLocale() {
  document.documentElement.lang = currentLocale();
  for (const node of document.querySelectorAll("*")) {
    for (const name of node.getAttributeNames().filter((name) => name.startsWith("data-i18n"))) {
      const text = JSON.parse(node.getAttribute(name))[currentLocale()];
      if (name === "data-i18n") node.textContent = text;
      else node.setAttribute(name.slice("data-i18n-".length), text);
    }
  }
}

/** Runs `use` on the browser's storage. Where that is switched off, the choice lasts only as long as the page. */
function withLocaleStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

localeMenu.value = [
  withLocaleStorage((storage) => storage.getItem(LOCALE_KEY)),
  ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()),
  document.documentElement.lang,
  "en",
].find((code) => Object.hasOwn(CATALOGUE, code));
showLocale();
onLocaleChange(() => {
  withLocaleStorage((storage) => storage.setItem(LOCALE_KEY, currentLocale()));
  showLocale();
});
