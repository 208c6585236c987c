// The bar of filters. Its controls are built once for a language, so that they keep the focus.

const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
const ruleFilter = /** @type {HTMLSelectElement} */ (byId("rule-filter"));

function buildFilters() {
  searchBox.placeholder = label("search");
  const rules = [...new Set(entries.map((it) => it.rule_id))].sort();
  fill(
    "rule-filter",
    new Option(label("allRules"), ""),
    ...rules.map((it) => new Option(visible(it), it)),
  );
  fill(
    "severities",
    ...SEVERITIES.map((name) =>
      set(
        chip(name, () => toggleSeverity(name)),
        { "data-tone": name },
      ),
    ),
  );
  fill("switches", ...SWITCHES.map((name) => chip(name, () => toggleSwitch(name))));
}

/** @param {Label} name @param {() => void} toggle */
function chip(name, toggle) {
  const count = set(el("b", ""), { id: `count-${name}` });
  return set(button("chip", toggle, label(name), " ", count), { id: `filter-${name}` });
}

/** @param {(typeof SWITCHES)[number]} name */
function toggleSwitch(name) {
  state.filters[name] = !state.filters[name];
  applyFilters();
}

function drawFilters() {
  const { filters } = state;
  const candidates = entries.filter(isInShownGroup);
  // Each count is of what its own chip would show beside the other filters.
  const ofAnySeverity = entries.filter((it) => passes(it, { severities: new Set() }));
  for (const name of SEVERITIES) {
    drawChip(
      name,
      filters.severities.has(name),
      ofAnySeverity.filter((it) => it.severity === name),
    );
  }
  for (const name of SWITCHES) {
    const own = entries.filter((it) => name === "doubtful" || it.group === name);
    drawChip(
      name,
      filters[name],
      own.filter((it) => passes(it, { [name]: true })),
    );
  }
  if (searchBox.value !== filters.query) searchBox.value = filters.query;
  ruleFilter.value = filters.rule;
  const isSwitched = SWITCHES.some((name) => filters[name]);
  byId("clear").hidden = !(filters.query || filters.rule || filters.severities.size || isSwitched);
  fill("count", label("count", state.shown.length, candidates.length));
  fill("no-findings", !state.shown.length && label(candidates.length ? "noMatch" : "noFindings"));
}

/** @param {Label} name @param {boolean} isOn @param {Finding[]} matches */
function drawChip(name, isOn, matches) {
  set(byId(`filter-${name}`), { "aria-pressed": isOn }).classList.toggle("zero", !matches.length);
  fill(`count-${name}`, matches.length.toLocaleString("en"));
}

function listenToFilters() {
  searchBox.addEventListener("input", () => {
    state.filters.query = searchBox.value;
    applyFilters();
  });
  ruleFilter.addEventListener("change", () => {
    state.filters.rule = ruleFilter.value;
    applyFilters();
  });
  byId("clear").addEventListener("click", () => {
    state.filters = defaultFilters();
    applyFilters();
    byId("list").focus();
  });
}
