// Keeps offensive words out of the page until they are asked for. Users' text enters the page only as text nodes.

const byId = (id) => document.getElementById(id);
const unveilAll = byId("unveil");

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** The nodes for a text that was cut at its offensive words, which stand at the odd places. */
const veiled = (pieces, open) => pieces.map((piece, at) => (at % 2 && !open ? element("span", "veil", _("veiled")) : piece));

/** Draws the texts that the template wrote, some of which it wrote in each locale. */
function drawVeiled() {
  for (const node of document.querySelectorAll("[data-pieces]")) {
    const pieces = JSON.parse(node.dataset.pieces);
    node.replaceChildren(...veiled(pieces[currentLocale()] ?? pieces, unveilAll.checked));
  }
}

/** Calls `change(true)` before printing and `change(false)` after it. */
function onPrint(change) {
  let printing = false;
  const set = (now) => now !== printing && change((printing = now));
  addEventListener("beforeprint", () => set(true));
  addEventListener("afterprint", () => set(false));
  matchMedia("print").addEventListener("change", (query) => set(query.matches));
}

let folded = [];
onPrint((printing) => {
  if (printing) folded = document.querySelectorAll("details:not([open])");
  for (const details of folded) details.open = printing;
});
unveilAll.addEventListener("change", drawVeiled);
onLocaleChange(drawVeiled);
// Whoever comes back to the page, or opens it again, finds it veiled.
addEventListener("pageshow", () => {
  unveilAll.checked = false;
  drawVeiled();
});
