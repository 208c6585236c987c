// What the reader has chosen, and the actions that change it.

const state = {
  filters: defaultFilters(),
  /** @type {Entry[]} The findings that pass the filters. */
  shown: [],
  /** @type {Entry | undefined} */
  selected: undefined,
  /** The step of the selected finding's flow that the left pane shows, or -1. */
  step: -1,
  /** @type {Place | undefined} The line that the left pane points at. */
  place: undefined,
  /** @type {FileView | undefined} */
  file: files[0],
  /** The index of the first of the file's lines that is drawn. */
  firstRow: 0,
};

function defaultFilters() {
  /** @type {Set<Severity>} None means all. */
  const severities = new Set();
  return { query: "", rule: "", severities, doubtful: false, suppressed: false, preview: false };
}

/** @param {Entry} entry */
function isInShownGroup({ group }) {
  return group === "active" || state.filters[group];
}

/** @param {Entry} entry @param {Partial<typeof state.filters>} [other] Filters to take instead. */
function passes(entry, other) {
  const { query, rule, severities, doubtful, ...groups } = { ...state.filters, ...other };
  const words = query.toLowerCase().split(/\s+/);
  return (
    (entry.group === "active" || groups[entry.group]) &&
    (!severities.size || severities.has(entry.severity)) &&
    (!rule || entry.rule_id === rule) &&
    (!doubtful || isDoubtful(entry)) &&
    words.every((word) => entry.searchText.includes(word))
  );
}

/** @param {Entry} [wanted] The finding to select, if it passes. */
function applyFilters(wanted = state.selected) {
  state.shown = entries.filter((it) => passes(it));
  drawFilters();
  select(wanted && state.shown.includes(wanted) ? wanted : state.shown[0]);
}

/** @param {Severity} severity */
function toggleSeverity(severity) {
  if (!state.filters.severities.delete(severity)) state.filters.severities.add(severity);
  applyFilters();
}

/** @param {Entry | undefined} entry */
function select(entry) {
  state.selected = entry;
  fill("link-notice");
  drawList();
  drawEvidence();
  drawRule();
  drawImpact();
  showPlace(entry);
  writeAddress();
  surroundings.afterSelection();
}

/** @param {number} distance */
function moveSelection(distance) {
  if (!state.selected) return;
  const index = state.shown.indexOf(state.selected) + distance;
  select(state.shown[clamp(index, 0, state.shown.length - 1)]);
}

/** @param {Place | undefined} place @param {number} step */
function showPlace(place, step = -1) {
  state.place = place;
  state.step = step;
  if (place) state.file = fileOf(place);
  state.firstRow = place ? firstRowAround(rowOf(place)) : 0;
  drawCode();
  markStep();
}

/** @param {Place} place @param {number} [step] */
function jumpTo(place, step) {
  showPlace(place, step);
  surroundings.reveal(place);
}

/** @param {1 | -1} direction */
function moveStep(direction) {
  const flow = state.selected?.flow ?? [];
  const from = state.step < 0 && direction < 0 ? flow.length : state.step;
  const step = clamp(from + direction, 0, flow.length - 1);
  if (flow.length) jumpTo(flow[step], step);
}

/** @param {number} index */
function showFile(index) {
  state.file = files[clamp(index, 0, files.length - 1)];
  showPlace(undefined);
}

/** @param {1 | -1} direction */
function moveFile(direction) {
  if (files.length) showFile(state.file ? files.indexOf(state.file) + direction : 0);
}
