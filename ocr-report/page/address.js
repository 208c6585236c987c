// The page's address holds the selected finding and the filters, so that a link or a reload keeps both.

const SWITCHES = /** @type {const} */ (["doubtful", "suppressed", "preview"]);

function writeAddress() {
  const { query, rule, severities } = state.filters;
  const fields = [
    ["q", query],
    ["rule", rule],
    ["severity", [...severities].join(",")],
    ["show", SWITCHES.filter((it) => state.filters[it]).join(",")],
  ];
  const filters = new URLSearchParams(fields.filter(([, value]) => value)).toString();
  const finding = encodeURIComponent(state.selected?.fingerprint ?? "");
  surroundings.keepAddress(`#${finding}${filters && `?${filters}`}`);
}

/** Takes the address's filters, and selects its finding even if they would hide it. */
function followAddress() {
  const [finding, filters] = location.hash.slice(1).split("?");
  const entry = entries.find((it) => encodeURIComponent(it.fingerprint) === finding);
  if (filters) state.filters = filtersOf(new URLSearchParams(filters));
  if (entry && !passes(entry)) {
    state.filters = defaultFilters();
    if (entry.group !== "active") state.filters[entry.group] = true;
  }
  applyFilters(entry);
  fill("link-notice", !entry && finding && el("p", "", label("notInReport")));
}

/** @param {URLSearchParams} fields */
function filtersOf(fields) {
  const list = (/** @type {string} */ name) => fields.get(name)?.split(",") ?? [];
  const filters = defaultFilters();
  filters.query = fields.get("q") ?? "";
  filters.rule = entries.find((it) => it.rule_id === fields.get("rule"))?.rule_id ?? "";
  filters.severities = new Set(SEVERITIES.filter((it) => list("severity").includes(it)));
  for (const name of SWITCHES) filters[name] = list("show").includes(name);
  return filters;
}
