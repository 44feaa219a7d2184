// Asking the service, and saying plainly why it did not answer.
import { byId, codePoints } from "./dom.js";
import { _, currentLocale } from "./i18n.js";

export const PATIENCE_MS = 30_000;

/** A mistake that the user can put right in one field. */
export class FieldError extends Error {
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** The service refused a request that the page took for good. */
export class Refusal extends Error {}

/** A field's text, which must not be empty or over a limit. */
export function required(field, ifEmpty, limit) {
  if (!field.value.trim()) throw new FieldError(field, ifEmpty);
  const length = codePoints(field.value).length;
  if (length <= limit) return field.value;
  const message = _("This text has {length} characters, and the limit is {limit}. Shorten it.", { length, limit });
  throw new FieldError(field, message);
}

/** The answer to a request: its JSON, or with `as: "blob"` its file. */
export async function post(route, request, { signal, patience = PATIENCE_MS, as = "json" } = {}) {
  const key = byId("key").value.trim();
  const headers = { "Content-Type": "application/json" };
  // A header cannot hold other characters, and no key does.
  if (/^[ -~]+$/.test(key)) headers.Authorization = `Bearer ${key}`;
  const body = JSON.stringify({ locale: currentLocale(), ...request });
  const deadline = AbortSignal.timeout(patience);
  const unanswered = () => {
    if (deadline.aborted) throw new Error(_("The service took too long to answer. Nothing was checked. Try again."));
    throw new Error(_("The service cannot be reached. Try again in a moment."));
  };
  const options = { method: "POST", headers, body, signal: signal ? AbortSignal.any([signal, deadline]) : deadline };
  const response = await fetch(route, options).catch(unanswered);
  if (!response.ok) throw await failure(response, key);
  return response[as]().catch(unanswered);
}

async function failure(response, key) {
  switch (response.status) {
    case 401:
      // The key may have been set after this page was opened.
      byId("key-form").hidden = false;
      return new FieldError(byId("key"), key ? _("This API key is wrong.") : _("Enter the API key first."));
    case 413:
      return new Error(_("This is more than the service takes at once. Send a smaller part."));
    case 422:
      return new Refusal(_("Nothing was checked: {cause}.", { cause: (await response.json()).error }));
    case 503:
      return new Error(_("The service is busy or still starting. Try again in a moment."));
    default:
      return new Error(_("The service failed (error {status}). Nothing was checked.", { status: response.status }));
  }
}
