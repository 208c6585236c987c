// The list of findings. Only the rows in sight exist.

/** In a narrow window, a row has its place on a second line. */
const isNarrow = matchMedia("(max-width: 699px)");
const rowHeight = () => (isNarrow.matches ? 46 : 30);

const SPARE_ROWS = 8;
const findingList = byId("list");
const listCanvas = findingList.appendChild(el("div", "canvas"));

/** Draws the list with the selected finding in sight. */
function drawList() {
  findingList.hidden = !state.shown.length;
  listCanvas.style.height = `${state.shown.length * rowHeight()}px`;
  const top = selectedIndex() * rowHeight();
  const { scrollTop, clientHeight } = findingList;
  findingList.scrollTop = clamp(scrollTop, top + rowHeight() - clientHeight, top);
  drawRows();
}

function selectedIndex() {
  return state.selected ? state.shown.indexOf(state.selected) : -1;
}

function drawRows() {
  const { scrollTop, clientHeight } = findingList;
  const start = Math.max(0, Math.floor(scrollTop / rowHeight()) - SPARE_ROWS);
  const end = Math.ceil((scrollTop + clientHeight) / rowHeight()) + SPARE_ROWS;
  const rows = state.shown.slice(start, end).map((entry, index) => listRow(entry, start + index));
  const selected = selectedIndex();
  // A screen reader follows the selected row, so that one exists even out of sight.
  if (state.selected && (selected < start || selected >= end)) {
    rows.push(listRow(state.selected, selected));
  }
  listCanvas.replaceChildren(...rows);
  set(findingList, { "aria-activedescendant": state.selected ? `finding-${selected}` : "" });
}

/** @param {Entry} entry @param {number} index */
function listRow(entry, index) {
  const row = el(
    "div",
    "row",
    badge(entry.severity),
    el("span", "summary", ...prose(worded(entry, "message"))),
    entry.group !== "active" && badge(entry.group),
    entry.dismissal ? badge("dismissed") : surroundings.badgeOf(entry),
    isDoubtful(entry) && badge(entry.status === "confirmed" ? entry.confidence : entry.status),
    shortPlace(entry),
  );
  row.style.top = `${index * rowHeight()}px`;
  row.style.height = `${rowHeight()}px`;
  row.addEventListener("click", () => select(entry));
  return set(row, {
    id: `finding-${index}`,
    role: "option",
    title: `${placeName(entry)}\n${entry.rule_id}`,
    "aria-selected": entry === state.selected,
    "aria-posinset": index + 1,
    "aria-setsize": state.shown.length,
  });
}

/** A place that loses its first folders if it lacks room. @param {Place} place */
function shortPlace(place) {
  const name = placeName(place);
  return set(el("span", "where", el("bdi", "", name)), { title: name });
}

function listenToList() {
  findingList.addEventListener("scroll", drawRows);
  isNarrow.addEventListener("change", drawList);
  new ResizeObserver(drawRows).observe(findingList);
}
