// The tab that compares a rewrite with its original.
import { copyButton } from "./copy.js";
import { button, byId, element, saveFile } from "./dom.js";
import { Draft } from "./draft.js";
import { FileField } from "./files.js";
import { _ } from "./i18n.js";
import { Panel } from "./panel.js";
import { PATIENCE_MS, post, required } from "./service.js";
import { label, setup } from "./setup.js";

const MS_A_CHARACTER = 5;
const sides = { original: new FileField("original"), rewrite: new FileField("rewrite") };

function read() {
  const request = {
    original: required(sides.original.field, _("Write or paste the original, or open a file."), setup.limits.document),
    rewrite: required(sides.rewrite.field, _("Write or paste the rewrite, or open a file."), setup.limits.document),
  };
  const text = request.original;
  // A file stands in for its text, so that headings show and a Word file comes back as it was.
  // Where both do not fit, the rewrite's matters more.
  for (const side of ["rewrite", "original"].filter((side) => sides[side].file)) {
    const withFile = { ...request, [side]: sides[side].file };
    if (new Blob([JSON.stringify(withFile)]).size < setup.limits.body - 100) Object.assign(request, withFile);
  }
  return { text, request };
}

function ask(format, request, options) {
  const length = sides.original.field.value.length + sides.rewrite.field.value.length;
  return post(`page/compare?format=${format}`, request, { patience: PATIENCE_MS + MS_A_CHARACTER * length, ...options });
}

function downloads(request) {
  const stem = (request.rewrite.name ?? "rewrite").replace(/\.[^.]*$/, "");
  const progress = element("span", { className: "hint", ariaLive: "polite" });
  const download = (format) => async () => {
    progress.textContent = _("Preparing the file…");
    try {
      saveFile(`${stem}-safelex.${format}`, await ask(format, request, { as: "blob" }));
      progress.textContent = "";
    } catch (error) {
      progress.textContent = error.message;
    }
  };
  return element(
    "p",
    { className: "copy" },
    button(_("Save as Word, with comments"), download("docx"), { className: "small" }),
    button(_("Save the report"), download("html"), { className: "small" }),
    progress,
  );
}

function merged(answer, lang) {
  const properties = { className: "text", lang, tabIndex: 0, role: "region", ariaLabel: _("Merged text") };
  const text = element("div", properties, answer.merged);
  return element(
    "div",
    { className: "merged" },
    element("h3", {}, _("Merged text")),
    element("p", { className: "hint" }, _("The rewrite, with each stopped paragraph put back to the original's.")),
    text,
    element("p", { className: "copy" }, copyButton(text, _("Copy the merged text"))),
  );
}

function show(answer, request) {
  const badge = element("span", { className: `badge ${answer.verdict}` }, label("verdicts", answer.verdict));
  // The service writes this view from the report's own template, which escapes users' text.
  const view = element("div", { innerHTML: answer.html });
  return {
    summary: `${label("advice", answer.verdict)} ${answer.tally}`,
    nodes: [element("div", { className: "outcome" }, badge, downloads(request)), view, merged(answer, request.lang)],
  };
}

export function setUpCompare() {
  const draft = new Draft(
    byId("compare-form"),
    () => ({ original: sides.original.field.value, rewrite: sides.rewrite.field.value }),
    (content) => {
      for (const [name, side] of Object.entries(sides)) {
        side.field.value = content[name];
        side.describe();
      }
    },
  );
  const panel = new Panel("compare-panel", { read, send: (request, signal) => ask("view", request, { signal }), show });
  for (const [name, side] of Object.entries(sides)) {
    side.onFile(async function take(file) {
      panel.clear();
      try {
        draft.replace({ [name]: await side.open(file) }, true);
        // The old text may have been compared while the file was being read.
        if (panel.content.childElementCount) panel.clear();
      } catch (error) {
        panel.report(error, () => take(file));
      }
    });
  }
  panel.offerExamples(setup.rewrites, ({ original, rewrite }) => draft.replace({ original, rewrite }));
}
