import { currentLocale } from "./i18n.js";

/** What the service says of itself: its languages, limits and examples. Null if it cannot be reached. */
export const setup = await fetch("page.json", { signal: AbortSignal.timeout(30_000) })
  .then((response) => (response.ok ? response.json() : null))
  .catch(() => null);

/** The name of a verdict, category, language or example in the page's language. */
export const label = (kind, value) => setup.labels[currentLocale()][kind][value] ?? value;
