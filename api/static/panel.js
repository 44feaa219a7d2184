import { button, byId, element } from "./dom.js";
import { _, onLocaleChange } from "./i18n.js";
import { LanguageQuestion, declareLanguage, languageOf } from "./language.js";
import { label, setup } from "./setup.js";

/**
 * One tab: its form, its examples and the place for its answer.
 *
 * It runs tasks. A task is `{read, send, show}`: `read()` gives `{text, request}` from the form, or throws;
 * `send(request, signal)` asks the service; `show(answer, request)` gives the `{summary, nodes}` to display.
 */
export class Panel {
  #asking = new AbortController();
  #repeat = null;

  constructor(id, mainTask) {
    this.root = byId(id);
    this.form = this.root.querySelector("form");
    this.error = this.root.querySelector("[role=alert]");
    this.heading = this.root.querySelector(".answer h2");
    this.status = this.root.querySelector("[role=status]");
    this.content = this.root.querySelector(".content");
    this.mainTask = mainTask;
    // A verdict must never stand beside a text that it was not given for.
    for (const source of [this.form, byId("lang")]) source.addEventListener("input", () => this.clear());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(mainTask);
    });
    byId("key-form").addEventListener("submit", () => this.root.hidden || (this.afterKey ?? (() => this.run(mainTask)))());
    // The reasons come from the service, so another locale means asking again.
    onLocaleChange(() => (this.#repeat ?? (() => this.clear()))());
    this.clear();
  }

  clear(status = _("Fill in the form, or try an example.")) {
    this.#asking.abort();
    this.#repeat = this.afterKey = null;
    this.content.replaceChildren();
    this.error.replaceChildren();
    if (this.status.textContent !== status) this.status.textContent = status;
    for (const field of this.form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  }

  /** Run a task in a language, or in the text's own. A `quiet` run leaves the focus where it is. */
  async run(task, lang = null, quiet = false) {
    this.clear(_("Checking…"));
    const { signal } = (this.#asking = new AbortController());
    this.content.append(button(_("Cancel"), () => this.#cancel(), { className: "small" }));
    try {
      const { text, request } = task.read();
      request.lang = lang ??= await languageOf(text, signal);
      const { summary, nodes } = task.show(await task.send(request, signal), request);
      declareLanguage(this.form, lang);
      this.status.textContent = `${summary} ${_("Language of the text: {language}.", { language: label("languages", lang) })}`;
      this.content.replaceChildren(...nodes.flat().filter(Boolean));
      if (!quiet) this.heading.focus();
    } catch (error) {
      if (signal.aborted) return;
      this.clear();
      if (error instanceof LanguageQuestion) this.#ask(error, task, quiet);
      else this.report(error, () => this.run(task, lang), quiet);
    }
    this.#repeat = () => this.run(this.content.childElementCount ? this.mainTask : task, lang, true);
  }

  /** Show what went wrong. If it was the key, Enter in its field calls `retry`. */
  report({ message, field }, retry, quiet = false) {
    const isKey = field === byId("key");
    this.afterKey = isKey ? retry : null;
    const place = isKey ? byId("key-error") : this.error;
    place.textContent = message;
    field?.setAttribute("aria-invalid", "true");
    if (quiet) return;
    place.scrollIntoView({ block: "nearest" });
    field?.focus();
  }

  #cancel() {
    this.clear(_("Cancelled. Nothing was checked."));
    this.form.querySelector(".primary").focus();
  }

  #ask({ message, choices }, task, quiet) {
    const buttons = choices.map((code) =>
      button(_("Check as {language}", { language: label("languages", code) }), () => {
        byId("lang").value = code;
        byId("lang").dispatchEvent(new Event("input"));
        this.run(task, code);
      }),
    );
    this.error.append(element("div", { className: "question" }, element("p", {}, message), buttons));
    if (!quiet) buttons[0].focus();
  }

  /** A button for each example. `fill` puts one in the form. */
  offerExamples(examples, fill) {
    const use = (request) => {
      if (byId("lang").value) {
        byId("lang").value = request.lang;
        byId("lang").dispatchEvent(new Event("input"));
      }
      fill(request);
      this.run(this.mainTask, request.lang);
    };
    const group = (code) => {
      const name = label("languages", code);
      const buttons = examples
        .filter(([, request]) => request.lang === code)
        .map(([title, request]) => [label("examples", title), request])
        .map(([title, request]) => button(title, () => use(request), { className: "small", ariaLabel: `${name}: ${title}` }));
      return element("div", {}, element("h3", {}, name), buttons);
    };
    const list = () => this.root.querySelector(".groups").replaceChildren(...setup.languages.map(group));
    list();
    onLocaleChange(list);
  }
}
