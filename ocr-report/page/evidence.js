// The middle pane: what the selected finding rests on.

function drawEvidence() {
  const entry = state.selected;
  const content = entry ? evidenceOf(entry) : [el("p", "empty", label("noSelection"))];
  fill("evidence", ...content).scrollTop = 0;
}

/** @param {Entry} entry */
function evidenceOf(entry) {
  const said = entry.evidence.filter((it) => it.source === "llm");
  const facts = entry.evidence.filter((it) => it.source !== "llm");
  return [
    el("div", "badges", ...[entry.severity, entry.confidence, entry.status].map(badge)),
    el("h3", "", ...prose(entry.message)),
    ...caveatsOf(entry),
    properties([
      ["rule", el("span", "mono", entry.rule_id)],
      ["location", placeLink(entry)],
      ["introducedBy", entry.introduced_by && placeLink(entry.introduced_by)],
    ]),
    block("code", unmarkedSnippet(entry)),
    block(
      "suggestion",
      entry.suggestion && el("p", "", ...prose(entry.suggestion)),
      entry.fix && el("p", "muted", ...prose(label(entry.fix.safe ? "safeFix" : "unsafeFix"))),
    ),
    block("flow", batchedList("flow", entry.flow ?? [], flowStep)),
    block("reasoning", batchedList("said", said, (it) => [el("p", "", it.detail), factLink(it)])),
    block("facts", batchedList("items", facts, factItem)),
    block("treePath", entry.ast_path && treePath(entry.ast_path)),
    block("precedents", batchedList("items", entry.precedents ?? [], precedentItem)),
    block("fingerprint", el("p", "mono muted", entry.fingerprint)),
  ];
}

/** @param {Entry} entry */
function caveatsOf({ status, confidence, group, suppression }) {
  const doubts = [
    status === "needs-human-review" && label("humanNote"),
    confidence === "heuristic" && label("heuristicNote"),
    group === "preview" && label("previewNote"),
  ].filter(Boolean);
  return [
    doubts.length > 0 && el("p", "caveat", doubts.join(" ")),
    suppression && el("p", "caveat", badge("suppressed"), " ", suppressionReason(suppression)),
  ];
}

/** @param {Suppression} suppression */
function suppressionReason({ reason, until }) {
  return until ? `${reason} (${label("until", until)})` : reason;
}

/** @param {Place} place */
function placeLink(place) {
  const side = place.side === "old" && ` ${label("oldSide")}`;
  return button("link mono", () => jumpTo(place), placeName(place), side);
}

/** The snippet, if the left pane lacks its line or has cut it elsewhere. @param {Entry} entry */
function unmarkedSnippet(entry) {
  const { snippet } = entry;
  if (!snippet.text || textAt(entry) === snippetLines(snippet)[entry.line - snippet.line]) return null;
  const [before, inside, after] = snippetParts(snippet);
  return el("pre", "", before, el("mark", "", inside), after);
}

/** @param {Span & {message: string}} step @param {number} index */
function flowStep(step, index) {
  const code = textAt(step)?.trim();
  return [
    button(
      "",
      () => jumpTo(step, index),
      el("span", "step", `${index + 1}`),
      el("span", "", ...prose(step.message)),
      el("span", "mono muted", placeName(step)),
      code && el("span", "excerpt mono", code),
    ),
  ];
}

function markStep() {
  for (const [index, step] of byId("evidence").querySelectorAll(".flow button").entries()) {
    set(step, { "aria-current": index === state.step && "step" });
    if (index === state.step) step.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Evidence} fact */
function factLink({ path, line }) {
  return path && line ? placeLink({ path, line }) : null;
}

/** @param {Evidence} fact */
function factItem(fact) {
  return [badge(fact.source), el("div", "", el("p", "", ...prose(fact.detail)), factLink(fact))];
}

/** A slash inside a step's brackets belongs to a name. @param {string} path */
function treePath(path) {
  const steps = path.split(/\/(?![^[]*\])/);
  return el("ol", "tree-path mono", ...steps.map((it) => el("li", "", it)));
}

/** @param {Precedent} past */
function precedentItem(past) {
  const source = [placeName(past), past.rule_id, past.date].filter(Boolean).join(" · ");
  return [
    badge(past.outcome),
    el(
      "div",
      "",
      el("p", "", ...prose(past.message)),
      past.reason && el("blockquote", "", past.reason),
      el("p", "mono muted", source),
    ),
  ];
}
