import { setUpCompare } from "./compare.js";
import { byId } from "./dom.js";
import { tabStorage } from "./draft.js";
import { _, onLocaleChange } from "./i18n.js";
import { listLanguages } from "./language.js";
import { setup } from "./setup.js";
import { setUpWords } from "./word.js";

function setUpTabs() {
  const tabs = [...document.querySelectorAll("[role=tab]")];
  const select = (chosen) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    tabStorage.set("tab", tabs.indexOf(chosen));
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey) return;
      event.preventDefault();
      select(tabs.at(next));
      tabs.at(next).focus();
    });
  });
  select(tabs[tabStorage.get("tab") ?? 0]);
}

function setUpLanguages() {
  const menu = byId("lang");
  listLanguages();
  onLocaleChange(listLanguages);
  menu.value = setup.languages.find((code) => code === tabStorage.get("lang")) ?? "";
  menu.addEventListener("input", () => tabStorage.set("lang", menu.value));
}

function setUpKey() {
  const form = byId("key-form");
  const forgetError = () => {
    byId("key-error").textContent = "";
    byId("key").removeAttribute("aria-invalid");
  };
  form.hidden = !setup.needsKey;
  form.addEventListener("input", forgetError);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    forgetError();
  });
}

setUpTabs();
if (setup) {
  setUpLanguages();
  setUpKey();
  setUpWords();
  setUpCompare();
} else {
  byId("setup-error").textContent = _("The service cannot be reached. Reload the page in a moment.");
}
