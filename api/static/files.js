// One side of a comparison: a text field that can be filled from a file.
import { byId } from "./dom.js";
import { _, currentLocale, onLocaleChange } from "./i18n.js";
import { FieldError, post } from "./service.js";
import { setup } from "./setup.js";

export class FileField {
  #opened = null;

  constructor(id) {
    this.field = byId(id);
    this.input = byId(`${id}-file`);
    this.note = byId(`${id}-note`);
    this.field.addEventListener("input", () => this.describe());
    onLocaleChange(() => this.describe());
  }

  /** The file as the service takes it, for as long as the field holds the file's own text. */
  get file() {
    return this.#opened?.text === this.field.value ? this.#opened.file : null;
  }

  /** Calls `take` with each file that is chosen, or dropped on the field. */
  onFile(take) {
    this.input.addEventListener("change", () => {
      const [file] = this.input.files;
      // Otherwise choosing the same file again, after correcting it, would do nothing.
      this.input.value = "";
      if (file) take(file);
    });
    this.field.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    this.field.addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      take(event.dataTransfer.files[0]);
    });
  }

  /** The text of a file, which the service reads. */
  async open(chosen) {
    if (chosen.size > setup.limits.file) {
      const values = { file: chosen.name, limit: setup.limits.file / 1e6 };
      throw new FieldError(this.input, _("{file} is over the limit of {limit} MB. Make its pictures smaller, or split it.", values));
    }
    this.note.textContent = _("Reading {file}…", { file: chosen.name });
    try {
      const file = { name: chosen.name, data: await base64(chosen) };
      this.#opened = { file, ...(await post("page/read", file)) };
      return this.#opened.text;
    } finally {
      this.describe();
    }
  }

  describe() {
    const things = this.file && this.#opened.omissions[currentLocale()].join("; ");
    if (things) this.note.textContent = _("Not read in {file}: {things}.", { file: this.file.name, things });
    else this.note.textContent = this.file ? _("Read from {file}.", { file: this.file.name }) : "";
  }
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(_("{file} cannot be opened.", { file: file.name })));
    reader.readAsDataURL(file);
  });
}
