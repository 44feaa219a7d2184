// What the user typed. It outlasts a reload or a visit to another page, and whatever replaces it can be undone.

/** This tab's own storage, which the browser empties when the tab closes. It may be switched off or full. */
export const tabStorage = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(`safelex.${key}`));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      sessionStorage.setItem(`safelex.${key}`, JSON.stringify(value));
    } catch {
      // The text then lasts as long as the page.
    }
  },
};

const UNDO_STEPS = 10;

export class Draft {
  #earlier = [];
  #isUsersOwn = false;

  /** `read` gives the form's content as an object, and `write` puts such an object back. */
  constructor(form, read, write) {
    Object.assign(this, { form, read, write, undoButton: form.querySelector(".undo") });
    const saved = tabStorage.get(form.id);
    if (saved) {
      this.#earlier = saved.earlier;
      this.#isUsersOwn = saved.isUsersOwn;
      write(saved.content);
    }
    this.#save();
    form.addEventListener("input", (event) => this.#edited(event));
    this.undoButton.addEventListener("click", () => this.#undo());
  }

  /** Put other content in some of the fields. With `isUsersOwn`, it is itself worth getting back. */
  replace(content, isUsersOwn = false) {
    const now = this.read();
    const losesText = Object.keys(content).some((name) => typeof now[name] === "string" && now[name].trim());
    if (this.#isUsersOwn && losesText) this.#earlier = [...this.#earlier, now].slice(-UNDO_STEPS);
    this.write({ ...now, ...content });
    this.#isUsersOwn = isUsersOwn;
    this.#save();
  }

  #edited(event) {
    if (event.target.type === "file") return;
    this.#isUsersOwn = true;
    this.#save();
  }

  #undo() {
    this.write(this.#earlier.pop());
    this.form.dispatchEvent(new Event("input"));
    this.form.querySelector("textarea").focus();
  }

  #save() {
    this.undoButton.hidden = !this.#earlier.length;
    tabStorage.set(this.form.id, { content: this.read(), earlier: this.#earlier, isUsersOwn: this.#isUsersOwn });
  }
}
