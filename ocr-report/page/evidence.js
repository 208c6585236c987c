// The middle pane: what the selected finding rests on.

const FIX_LINES = 40;
/** About as many as fit in an excerpt. */
const EXCERPT_CHARACTERS = 40;
/** What ends a model's words: its name, its step, and the hashes in the transcript. */
const CITATION = / \(([^()]*, request \w+, answer \w+)\)$/;
const isStacked = matchMedia("(max-width: 1099px)");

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
    el("h3", "", ...prose(worded(entry, "message"))),
    ...caveatsOf(entry),
    properties([
      ["rule", el("span", "mono", entry.rule_id)],
      ["location", placeLink(entry)],
      ["introducedBy", causeOf(entry)],
    ]),
    ...surroundings.controlsOf(entry),
    block("code", unmarkedSnippet(entry)),
    block(
      "suggestion",
      entry.suggestion && el("p", "", ...prose(worded(entry, "suggestion"))),
      entry.fix && el("p", "muted", ...prose(label(entry.fix.safe ? "safeFix" : "unsafeFix"))),
      fixPreview(entry),
    ),
    block("reasoning", reasoningList(said)),
    block("flow", batchedList("flow", entry.flow ?? [], flowStep, Infinity)),
    block("precedents", batchedList("precedents", entry.precedents ?? [], precedentItem)),
    block("facts", batchedList("items", facts, factItem)),
    block("treePath", entry.ast_path && treePath(entry.ast_path)),
    block("fingerprint", el("p", "mono muted", entry.fingerprint)),
  ];
}

/** @param {Entry} entry */
function caveatsOf({ status, confidence, group, suppression, dismissal }) {
  const doubts = [
    status === "needs-human-review" && label("humanNote"),
    confidence === "heuristic" && label("heuristicNote"),
    group === "preview" && label("previewNote"),
  ].filter(Boolean);
  return [
    doubts.length > 0 && el("p", "caveat", doubts.join(" ")),
    suppression && el("p", "caveat", badge("suppressed"), " ", suppressionReason(suppression)),
    dismissal && dismissalNote(dismissal),
  ];
}

/** @param {Dismissal} dismissal */
function dismissalNote({ by, reason, lifts_gate }) {
  return el(
    "div",
    "caveat dismissal",
    el("b", "", label("dismissedBy", by)),
    reason && el("blockquote", "", reason),
    el("p", "muted", label(lifts_gate ? "gateLifted" : "gateStands")),
  );
}

/** The line of the diff that caused a finding, unless that is its own. @param {Entry} entry */
function causeOf(entry) {
  const cause = entry.introduced_by;
  if (!cause || (cause.side !== "old" && placeName(cause) === placeName(entry))) return null;
  return el("div", "", placeLink(cause), !entry.flow?.length && excerpt(cause));
}

/** A place's line, or its rest from `start` if that would be out of sight. @param {Place} place */
function excerpt(place, start = 0) {
  const text = textAt(place) ?? "";
  const isFar = text.slice(0, start).trimStart().length > EXCERPT_CHARACTERS;
  const code = text.slice(isFar ? start : 0).trim();
  return code && el("span", "excerpt mono", isFar && "…", ...coloured(place.path, code));
}

/** Where a step starts in the text of its line. @param {Step} step */
function startOf(step) {
  const file = fileOf(step);
  const isKnown = file && detailedFiles.includes(file);
  return isKnown ? rangeByColumns(file, step, step.line, textAt(step) ?? "")[0] : 0;
}

/** What a model said in several requests stands once. @param {Evidence[]} said */
function reasoningList(said) {
  /** @type {Map<string, {fact: Evidence, citations: string[]}>} */
  const byWords = new Map();
  for (const fact of said) {
    const [words, citation] = fact.detail.split(CITATION);
    const group = byWords.get(words) ?? { fact, citations: [] };
    if (citation) group.citations.push(citation);
    byWords.set(words, group);
  }
  return batchedList("said", [...byWords], ([words, { fact, citations }]) => [
    el("p", "", ...prose(words)),
    factLink(fact),
    citations.length > 0 &&
      el(
        "details",
        "muted",
        el("summary", "", label("requests", citations.length)),
        ...citations.map((it) => el("p", "mono", it)),
      ),
  ]);
}

/** The lines before and after the fix, if the report holds both. @param {Entry} entry */
function fixPreview({ path, fix }) {
  if (!fix?.replacement) return null;
  const { line, end_line, text } = fix.replacement;
  const before = (fileOf({ path, line })?.lines ?? [])
    .filter(([, number]) => number && number >= line && number <= end_line)
    .map((it) => it[2]);
  const after = text ? text.split(/\r?\n/) : [];
  if (before.length <= end_line - line || before.length + after.length > FIX_LINES) return null;
  const indentation = Math.min(
    ...[...before, ...after].map((it) => it.search(/\S/)).filter((it) => it >= 0),
  );
  /** @type {(kind: string, sign: string) => (code: string) => Child} */
  const row = (kind, sign) => (code) =>
    el("div", `line ${kind}`, el("span", "sign", sign), codeText(path, code.slice(indentation)));
  return el("div", "fix", ...before.map(row("deleted", "−")), ...after.map(row("added", "+")));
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
  if (!snippet.text || textAt(entry) === snippetLines(snippet)[entry.line - snippet.line])
    return null;
  const [before, inside, after] = snippetParts(snippet);
  return el("pre", "", before, el("mark", "", inside), after);
}

/** @param {Step} step @param {number} index */
function flowStep(step, index) {
  const previous = state.selected?.flow?.[index - 1];
  const isNewLine = !previous || placeName(previous) !== placeName(step);
  return [
    button(
      "",
      () => jumpTo(step, index),
      el("span", "step", `${index + 1}`),
      el("span", "what", el("span", "", ...prose(worded(step, "message"))), shortPlace(step)),
      isNewLine && excerpt(step, startOf(step)),
    ),
  ];
}

function markStep() {
  for (const [index, step] of byId("evidence").querySelectorAll(".flow button").entries()) {
    set(step, { "aria-current": index === state.step && "step" });
    // Where the panes are stacked, this would scroll the code away.
    if (index === state.step && !isStacked.matches) step.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Evidence} fact */
function factLink({ path, line }) {
  return path && line ? placeLink({ path, line }) : null;
}

/** @param {Evidence} fact */
function factItem(fact) {
  return [
    badge(fact.source),
    el("div", "", el("p", "", ...prose(worded(fact, "detail"))), factLink(fact)),
  ];
}

/** A slash inside a step's brackets belongs to a name. @param {string} path */
function treePath(path) {
  const steps = path.split(/\/(?![^[]*\])/);
  return el("ol", "tree-path mono", ...steps.map((it) => el("li", "", it)));
}

/** @param {Precedent} past */
function precedentItem(past) {
  return [
    el("div", "what", badge(past.outcome), past.date && el("span", "muted", past.date)),
    el("p", "", ...prose(past.message)),
    past.reason && el("blockquote", "", past.reason),
    el("p", "mono muted", `${placeName(past)} · ${past.rule_id}`),
  ];
}
