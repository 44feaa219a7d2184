import { button, element } from "./dom.js";
import { _ } from "./i18n.js";

/** A button that copies the text of `source`, and the place where it says that it did. */
export function copyButton(source, description) {
  const done = element("span", { className: "hint", ariaLive: "polite" });
  const copy = async () => {
    done.textContent = (await toClipboard(source)) ? _("Copied.") : _("The text is selected: copy it with Ctrl+C.");
  };
  return [button(_("Copy"), copy, { className: "small", ariaLabel: description }), done];
}

async function toClipboard(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    // A page served over plain HTTP from another machine has no clipboard object.
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}
