// The keyboard's shortcuts, and their help.

/** @type {[Label, Record<string, () => void>][]} */
const SHORTCUTS = [
  ["keyFinding", { j: () => moveSelection(1), k: () => moveSelection(-1) }],
  ["keyStep", { n: () => moveStep(1), p: () => moveStep(-1) }],
  ["keyCause", { c: jumpToCause }],
  ["keyFile", { "[": () => moveFile(-1), "]": () => moveFile(1) }],
  ["search", { "/": () => searchBox.focus() }],
  [
    "keySeverity",
    Object.fromEntries(SEVERITIES.map((it, index) => [index + 1, () => toggleSeverity(it)])),
  ],
  ["keyTheme", { t: toggleTheme }],
  ["keyLanguage", { l: toggleLanguage }],
  ["keys", { "?": showKeys }],
];

/** How far a key moves the selection while the list has the focus. */
const LIST_KEYS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
  ["PageDown", 10],
  ["PageUp", -10],
  ["End", Infinity],
  ["Home", -Infinity],
]);

function jumpToCause() {
  if (state.selected?.introduced_by) jumpTo(state.selected.introduced_by);
}

function showKeys() {
  /** @type {(name: Label, keys: string[]) => [Label, Child]} */
  const row = (name, keys) => [name, el("span", "", ...keys.map((it) => el("kbd", "", it)))];
  const rows = SHORTCUTS.map(([name, actions]) => row(name, Object.keys(actions)));
  showDialog(
    "keys",
    properties([row("keyList", ["↑", "↓", "PgUp", "PgDn", "Home", "End"]), ...rows]),
  );
}

/** @param {KeyboardEvent} event */
function actionOf({ key, target }) {
  if (target === searchBox) {
    return ["Enter", "Escape", "ArrowDown"].includes(key) ? leaveSearch : undefined;
  }
  // A letter in a drop-down list picks an option, and in a field it is text.
  if (target instanceof HTMLSelectElement || target instanceof HTMLInputElement) return undefined;
  const distance = target === findingList && LIST_KEYS.get(key);
  if (distance) return () => moveSelection(distance);
  return SHORTCUTS.find(([, actions]) => Object.hasOwn(actions, key))?.[1][key];
}

function leaveSearch() {
  searchBox.blur();
  findingList.focus();
}

function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt.
    const isChord =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isChord || event.isComposing || dialog.open) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
