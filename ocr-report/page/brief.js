// The middle pane's top: the facts about the change, the riskiest first.

function drawBrief() {
  const { facts = [], omitted = 0, reading_order: order = [] } = report.brief ?? {};
  byId("brief-part").hidden = !facts.length && !order.length;
  byId("brief-part").classList.toggle("alone", !entries.length);
  fill(
    "brief",
    batchedList("brief-facts", facts, briefItem),
    omitted > 0 && el("p", "muted", label("more", omitted)),
    block(
      "readingOrder",
      batchedList("reading-order", order, (path) => [
        button("link mono", () => showPath(path), path),
      ]),
    ),
  );
  // No finding's title stands between this heading and the pane's.
  byId("brief").querySelector("h4")?.setAttribute("aria-level", "3");
}

/** @param {Fact} fact */
function briefItem(fact) {
  const text = el("p", "", ...prose(worded(fact, "text")));
  const place = button("link mono", () => jumpTo(fact), placeName(fact));
  return [set(text, { "data-tone": fact.attention }), fact.kind !== "skipped" && place];
}

/** @param {string} path */
function showPath(path) {
  const index = files.findIndex((it) => fileName(it) === path);
  if (index >= 0) showFile(index);
}
