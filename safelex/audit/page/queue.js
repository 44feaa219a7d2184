// The review queue: drawing, searching, and deciding by mouse and keyboard.

const PAGE = 20;
const VERDICTS = { block: N_("Blocked"), review: N_("To review") };
const DECISIONS = { accept: N_("accepted"), reject: N_("rejected") };
const FILTERS = {
  all: () => true,
  block: (finding) => finding.verdict === "block",
  review: (finding) => finding.verdict === "review",
  top: (finding) => finding.top,
  rewarded: (finding) => finding.rewarded.length > 0,
  open: (finding) => finding.key !== null && !decisionOn(finding),
};

const unveiled = new Set();
/** The findings decided in this tab, last one last, each with the decision that it had before. */
const undoable = [];
let shown = [];
let current = 0;
let justDecided = false;
let printing = false;

// Drawing

const hasVeil = (finding) => [...Object.values(finding.pieces), reasons[finding.reason].en].some((pieces) => pieces.length > 1);

/** A message with nodes in the place of its one `{name}`. */
function around(message, nodes) {
  const [before, after] = message.split(/\{\w+\}/);
  return [before, ...nodes, after];
}

/** The lines of a finding as texts and nodes. Search reads the same lines, so it finds whatever the page shows. */
function linesOf(finding, open) {
  const part = (name) => veiled(finding.pieces[name], open);
  const { candidate, category, alternatives } = finding;
  const whole = category === "mention" ? around(_("{target} is mentioned, not used"), part("target")) : part("target");
  const facts = [
    _("line {lines}", { lines: String(finding.line) }),
    candidate === null ? _("the whole row") : ngettext("{count} vote", "{count} votes", finding.votes),
    finding.top && _("best answer"),
    categories[category][currentLocale()],
    (open || !hasVeil(finding)) && finding.rule, // An id often spells the word.
    ...finding.rewarded.map(([name, rank]) => _("rewarded {name} at rank {rank}", { name, rank })),
  ];
  return {
    verdict: [_(VERDICTS[finding.verdict])],
    matter: candidate === null ? whole : [...part("target"), " → ", ...part("candidate")],
    sentence: [part("before"), part("target"), part("after")],
    reason: [
      ...veiled(reasons[finding.reason][currentLocale()], open),
      alternatives.length ? ` ${_("Better: {words}.", { words: alternatives.join(", ") })}` : "",
    ],
    facts: [...part("id"), finding.id ? " · " : "", facts.filter(Boolean).join(" · ")],
  };
}

const decisionLabel = (finding) => (decisionOn(finding) ? _(DECISIONS[decisionOn(finding)]) : "");

function drawFinding(finding, index) {
  const open = unveilAll.checked || unveiled.has(finding);
  const { verdict, matter, sentence, reason, facts } = linesOf(finding, open);
  const [before, target, after] = sentence;
  const decision = decisionOn(finding);
  const button = (action, label, state) => {
    const node = Object.assign(element("button", "", label), state);
    node.dataset.action = action;
    return node;
  };
  const buttons = [
    hasVeil(finding) && button("unveil", _("Unveil"), { ariaPressed: open, disabled: unveilAll.checked }),
    finding.key !== null && [
      button("accept", _("Accept"), { ariaPressed: decision === "accept" }),
      button("reject", _("Reject"), { ariaPressed: decision === "reject" }),
      button("clear", _("Undo"), { disabled: !decision }),
    ],
  ];
  const text = [
    element("p", "matter", ...matter),
    Object.assign(element("p", "sentence", ...before, element("mark", "", ...target), ...after), { lang: finding.lang }),
    element("p", "reason", ...reason),
    element("p", "facts", ...facts, ...(decision ? [" · ", element("b", "", decisionLabel(finding))] : [])),
  ];
  const item = element("li", "", element("span", `verdict ${finding.verdict}`, ...verdict), element("div", "", ...text));
  if (!printing) item.append(element("p", "actions", ...buttons.flat().filter(Boolean)));
  Object.assign(item, { tabIndex: -1, ariaCurrent: index === current });
  Object.assign(item.dataset, { index, decision });
  return item;
}

const currentItem = () => byId("queue").querySelector('[aria-current="true"]');

/** On paper the list is whole; on screen it is the page that has the current finding. */
function draw() {
  current = Math.max(0, Math.min(current, shown.length - 1));
  const first = printing ? 0 : current - (current % PAGE);
  const page = printing ? shown : shown.slice(first, first + PAGE);
  const hadFocus = byId("queue").contains(document.activeElement);
  const items = document.createDocumentFragment();
  page.forEach((finding, at) => items.append(drawFinding(finding, first + at)));
  byId("queue").replaceChildren(items);
  if (hadFocus) currentItem()?.focus({ preventScroll: true });

  const decidable = findings.filter((finding) => finding.key !== null);
  const counts = { first: first + 1, last: first + page.length, count: shown.length };
  const range = page.length ? _("{first}–{last} of {count}", counts) : _("No findings to show");
  const decided = _("{decided} of {count} decided", { decided: decidable.filter(decisionOn).length, count: decidable.length });
  const listed = _("Findings listed: {count} of {all}", { count: shown.length, all: findings.length });
  byId("status").textContent = `${range} · ${decided}`;
  byId("printed").textContent = `${byId("show").selectedOptions[0].textContent} · ${listed} · ${decided}`;
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE >= shown.length;
  byId("veil").disabled = !unveilAll.checked && !unveiled.size;
}

// Searching

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ");
let searchable = new Map();

function textOf(finding) {
  if (!searchable.has(finding)) {
    const lines = Object.values(linesOf(finding, true)).map((line) => line.flat().join(""));
    searchable.set(finding, plain([...lines, finding.sentence, finding.verdict, finding.category].join(" · ")));
  }
  return `${searchable.get(finding)} · ${plain(decisionLabel(finding))}`;
}

/** The findings that have the query as a phrase or, if none has, all its words. "2" is not found in "12". */
function matching(listed, query) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = (text) => new RegExp(`${/^\d/.test(text) ? "(?<!\\d)" : ""}${literal(text)}${/\d$/.test(text) ? "(?!\\d)" : ""}`);
  const having = (patterns) => listed.filter((finding) => patterns.every((one) => one.test(textOf(finding))));
  const phrase = having([pattern(query)]);
  // A number stays with the word before it, or "line 2" would find every line that has 2 votes.
  return phrase.length ? phrase : having(query.split(/ (?!\d)/).map(pattern));
}

/** Lists what the controls ask for, and stays on `finding` if it is still listed. */
function refresh(finding = shown[current]) {
  const query = plain(byId("search").value).trim();
  shown = (query ? matching(findings, query) : findings).filter(FILTERS[byId("show").value]);
  if (shown.includes(finding)) current = shown.indexOf(finding);
  draw();
}

function search() {
  current = 0;
  justDecided = false;
  refresh(null);
}

// Deciding

function goToCurrent() {
  currentItem()?.focus({ preventScroll: true });
  currentItem()?.scrollIntoView({ block: "nearest" });
}

function move(by) {
  current += by;
  justDecided = false;
  draw();
  goToCurrent();
}

function decide(decision) {
  const finding = shown[current];
  if (!finding || finding.key === null) return;
  if (decision !== decisionOn(finding)) undoable.push([finding, decisionOn(finding)]);
  storeDecision(finding.key, decision);
  refresh();
}

function decideAndGoOn(decision) {
  const finding = shown[current];
  decide(decision);
  // Under "Not yet decided" the finding has left the list, and the next one has taken its place.
  move(shown[current] === finding ? 1 : 0);
  justDecided = true;
}

/** Takes back the last decision. Whoever has since moved to a decided finding means that one. */
function undo() {
  if (!justDecided && shown[current] && decisionOn(shown[current])) return decide(UNDECIDED);
  if (!undoable.length) return;
  const [finding, before] = undoable.pop();
  storeDecision(finding.key, before);
  refresh(finding);
  if (shown[current] !== finding) {
    // The change must be seen, even if the list has been narrowed since.
    byId("search").value = "";
    byId("show").value = "all";
    refresh(finding);
  }
  goToCurrent();
  justDecided = true;
}

function toggleVeil() {
  if (shown[current] && !unveiled.delete(shown[current])) unveiled.add(shown[current]);
  draw();
}

function veilAll() {
  unveiled.clear();
  unveilAll.checked = false;
  drawVeiled();
  draw();
}

// Mouse and keyboard

const CLICKS = { accept: () => decide("accept"), reject: () => decide("reject"), clear: () => decide(UNDECIDED), unveil: toggleVeil };
const ON_A_FINDING = { a: () => decideAndGoOn("accept"), r: () => decideAndGoOn("reject"), u: undo, v: toggleVeil };
const ANYWHERE = {
  j: () => move(isInSight() ? 1 : 0),
  k: () => move(isInSight() ? -1 : 0),
  h: veilAll,
  d: download,
  "/": () => (byId("search").focus(), byId("search").select()),
};

/** Whether the user can see the first line of the current finding, or that there is none. */
function isInSight() {
  const { top, bottom } = (currentItem()?.querySelector(".matter") ?? byId("status")).getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

function select(item) {
  if (Number(item.dataset.index) !== current) justDecided = false;
  current = Number(item.dataset.index);
  for (const other of byId("queue").children) other.ariaCurrent = other === item;
}

byId("queue").addEventListener("focusin", ({ target }) => target.closest("li") && select(target.closest("li")));
byId("queue").addEventListener("click", ({ target, detail }) => {
  // The second click of a double click would fall on whatever the first one moved under the pointer.
  if (!target.dataset.action || detail > 1) return;
  select(target.closest("li"));
  CLICKS[target.dataset.action]();
  justDecided = target.dataset.action !== "unveil";
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  let action;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target === byId("search")) {
    if (key === "enter" || key === "escape") action = () => (byId("search").blur(), move(0));
  } else if (Object.hasOwn(ON_A_FINDING, key)) {
    const atQueue = event.target === document.body || byId("queue").contains(event.target);
    if (atQueue && isInSight() && !event.repeat) action = ON_A_FINDING[key];
  } else if (Object.hasOwn(ANYWHERE, key) && !event.target.matches("select")) {
    action = ANYWHERE[key];
  }
  if (!action) return;
  event.preventDefault();
  action();
});

byId("search").addEventListener("input", search);
byId("show").addEventListener("change", search);
byId("veil").addEventListener("click", veilAll);
byId("previous").addEventListener("click", () => move(-PAGE - (current % PAGE)));
byId("next").addEventListener("click", () => move(PAGE - (current % PAGE)));
byId("download").addEventListener("click", download);
unveilAll.addEventListener("change", () => (unveilAll.checked ? draw() : veilAll()));
for (const tile of document.querySelectorAll("[data-show]")) {
  tile.addEventListener("click", () => {
    byId("search").value = "";
    byId("show").value = tile.dataset.show;
    search();
  });
}

// Other tabs, other languages, paper, and coming back

function reload() {
  loadDecisions();
  refresh();
}

const VIEW = `safelex.view ${location.pathname}`;
addEventListener("pagehide", () => {
  const view = { search: byId("search").value, show: byId("show").value, current };
  orElse(null, () => sessionStorage.setItem(VIEW, JSON.stringify(view)));
});
addEventListener("pageshow", () => {
  const view = orElse(null, () => JSON.parse(sessionStorage.getItem(VIEW)));
  if (view) [byId("search").value, byId("show").value, current, shown] = [view.search, view.show, view.current, []];
  unveiled.clear();
  reload();
});
addEventListener("storage", reload);
onLocaleChange(() => {
  searchable = new Map();
  refresh();
});
onPrint((now) => {
  printing = now;
  draw();
});
reload();
