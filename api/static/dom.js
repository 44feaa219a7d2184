export const byId = (id) => document.getElementById(id);

/** An element. Strings among the children become text nodes, so users' text is never parsed as markup. */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

/** A text's code points, which is what the service's offsets count. A string's own indexes count an emoji twice. */
export const codePoints = (text) => Array.from(text);

/** Hand a file to the browser to save. */
export function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
