// The left pane's diff: one file, a page of lines at a time, with its findings marked.

const PAGE_LINES = 200;
const NOTES_PER_LINE = 3;

const fileChooser = /** @type {HTMLSelectElement} */ (byId("file"));

/** @param {number} row */
function firstRowAround(row) {
  return clamp(row - PAGE_LINES / 2, 0, (state.file?.lines.length ?? 0) - PAGE_LINES);
}

function drawCode() {
  const { file, place } = state;
  const isAbsent = place && rowOf(place) < 0;
  const isRenamed = file?.old_path && file.new_path && file.old_path !== file.new_path;
  const isDiff = file?.lines.some(([before, after]) => !before || !after) ?? false;
  drawFileBar(isDiff);
  fill(
    "code-notice",
    isAbsent && el("p", "", label("lineAbsent", placeName(place))),
    isRenamed && el("p", "", label("renamedFrom", file.old_path ?? "")),
    file?.modes && el("p", "", label("modeChanged", ...file.modes)),
    file?.is_cut && el("p", "", label("isCut")),
  );
  const code = fill(
    "code",
    ...(file?.lines.length ? pageOf(file) : [el("p", "empty", whyNoCode(file))]),
  );
  code.classList.toggle("diff", isDiff);
  const digits = String(
    file?.lines.reduce((most, it) => Math.max(most, it[0] ?? 0, it[1] ?? 0), 10),
  );
  code.style.setProperty("--digits", String(digits.length));
  // A long line may wrap to more than the pane's height.
  const target = /** @type {HTMLElement | null} */ (
    code.querySelector(".target mark") ?? code.querySelector(".target")
  );
  code.scrollTop = target ? target.offsetTop - code.clientHeight / 3 : 0;
}

/** @param {FileView | undefined} file */
function whyNoCode(file) {
  if (!file) return label("noCode");
  const skip = report.skipped.find((it) => it.path === file.new_path);
  const isRead = !skip || (skip.kind === "unsupported" && !skip.reason.startsWith("not searched"));
  if (!isRead) return label("notShown", skip.reason);
  if (!file.new_path) return label("wasDeleted");
  if (!file.old_path) return label("isEmpty");
  const isExplained = file.is_cut || file.modes || file.old_path !== file.new_path;
  return !isExplained && label("sameLines");
}

function buildFileChooser() {
  fill("file", ...files.map((it, index) => new Option(visible(fileName(it)), `${index}`)));
}

/** @param {boolean} isDiff */
function drawFileBar(isDiff) {
  const current = state.file ? files.indexOf(state.file) : -1;
  fileChooser.selectedIndex = current;
  fileChooser.hidden = !files.length;
  set(byId("previous-file"), { "aria-disabled": current <= 0 });
  set(byId("next-file"), { "aria-disabled": current >= files.length - 1 });
  const lines = state.file?.lines ?? [];
  const hasCounts = isDiff && !state.file?.is_cut;
  fill("code-heading", label(isDiff ? "diff" : "code"));
  fill(
    "file-facts",
    hasCounts && el("span", "plus", `+${lines.filter((it) => !it[0]).length}`),
    hasCounts && el("span", "minus", `−${lines.filter((it) => !it[1]).length}`),
  );
}

/** @param {FileView} file */
function pageOf(file) {
  const { firstRow, place } = state;
  const lines = file.lines.slice(firstRow, firstRow + PAGE_LINES);
  const left = file.lines.length - firstRow - lines.length;
  const target = place && fileOf(place) === file ? rowOf(place) : -1;
  const here = state.shown.filter((it) => it.path === file.new_path);
  const rows = lines.flatMap((line, index) => {
    const found = here.filter((it) => it.line === line[1]);
    const row = codeRow(file, line, found);
    row.classList.toggle("target", firstRow + index === target);
    const gap = index > 0 && isGap(lines[index - 1], line) && el("div", "gap", "⋯");
    return [gap, row, firstRow + index === target && stepNote(), ...notesOf(found)];
  });
  return [
    firstRow > 0 && button("more", () => turnPage(-1), label("earlier", firstRow)),
    ...rows,
    left > 0 && button("more", () => turnPage(1), label("later", left)),
  ];
}

/** @param {ViewLine} above @param {ViewLine} below */
function isGap(above, below) {
  return /** @type {const} */ ([0, 1]).some(
    (side) => above[side] && below[side] && below[side] !== above[side] + 1,
  );
}

/** @param {1 | -1} direction */
function turnPage(direction) {
  state.firstRow = Math.max(0, state.firstRow + direction * PAGE_LINES);
  drawCode();
  byId("code").scrollTop = direction > 0 ? 0 : byId("code").scrollHeight;
}

/** @param {FileView} file @param {ViewLine} line @param {Entry[]} found */
function codeRow(file, [before, after, text], found) {
  const [kind, sign] = !before ? ["added", "+"] : !after ? ["deleted", "−"] : ["", ""];
  const flow = state.selected?.flow ?? [];
  const isHere = (/** @type {Place} */ it) => it.path === file.new_path && it.line === after;
  const step = flow[state.step] && isHere(flow[state.step]) ? state.step : flow.findIndex(isHere);
  const row = el(
    "div",
    `line ${kind}`,
    el("span", "number old", `${before ?? ""}`),
    el("span", "number", `${after ?? ""}`),
    el("span", "sign", sign),
    codeText(fileName(file), text, after ? markedRange(file, after, text) : undefined),
    step >= 0 && set(el("span", "step", `${step + 1}`), { title: worded(flow[step], "message") }),
  );
  return found.length ? set(row, { "data-tone": found[0].severity }) : row;
}

/** @param {string} path @param {string} text @param {TextRange} [marked] */
function codeText(path, text, marked) {
  const element = el("span", "text", ...coloured(path, text, marked));
  // What wraps hangs below its line's indentation, so that it is not read as a line of its own.
  const indentation = text.slice(0, text.search(/\S|$/)).replaceAll("\t", "    ");
  element.style.setProperty("--hang", `${Math.min(indentation.length + 2, 18)}ch`);
  return element;
}

/**
 * What a line holds of the current flow step, or else of the finding.
 * @param {FileView} file @param {number} number @param {string} text
 */
function markedRange(file, number, text) {
  const step = state.selected?.flow?.[state.step];
  const span = step ?? state.selected;
  if (span?.path !== file.new_path || number < span.line || number > span.end_line)
    return undefined;
  const bySnippet = !step && state.selected && rangeBySnippet(state.selected.snippet, number, text);
  return (
    bySnippet ||
    (detailedFiles.includes(file) ? rangeByColumns(file, span, number, text) : undefined)
  );
}

/** @param {FileView} file @param {Span} span @param {number} number @param {string} text @returns {TextRange} */
function rangeByColumns(file, span, number, text) {
  const offset = (/** @type {number} */ column) => {
    const shown = file.columns?.find((it) => it[0] === number && it[1] === column)?.[2] ?? column;
    return [...text].slice(0, shown - 1).join("").length;
  };
  const from = number === span.line ? offset(span.column) : 0;
  return [from, Math.max(from, number === span.end_line ? offset(span.end_column) : text.length)];
}

/**
 * A mask or a cut shifts a line's columns. The snippet's offsets allow for both.
 * @param {Finding["snippet"]} snippet @param {number} number @param {string} text
 * @returns {TextRange | undefined}
 */
function rangeBySnippet(snippet, number, text) {
  const lines = snippetLines(snippet);
  if (lines[number - snippet.line] !== text) return undefined;
  const offset = lines.slice(0, number - snippet.line).reduce((sum, it) => sum + it.length + 1, 0);
  const [before, inside] = snippetParts(snippet);
  const from = clamp(before.length - offset, text.search(/\S|$/), text.length);
  return [from, clamp(before.length + inside.length - offset, from, text.length)];
}

/** The current step's text below its line, since the evidence may be out of sight. */
function stepNote() {
  const step = state.selected?.flow?.[state.step];
  const number = el("span", "step", `${state.step + 1}`);
  return (
    step && el("div", "note step-note", number, el("span", "", ...prose(worded(step, "message"))))
  );
}

/** @param {Entry[]} found */
function notesOf(found) {
  const selected = found.findIndex((it) => it === state.selected);
  const first = clamp(selected - 1, 0, found.length - NOTES_PER_LINE);
  const notes = found.slice(first, first + NOTES_PER_LINE).map((entry) => {
    const summary = el("span", "summary", ...prose(worded(entry, "message")));
    const note = button("note", () => select(entry), badge(entry.severity), summary);
    return set(note, { "data-tone": entry.severity, "aria-current": entry === state.selected });
  });
  const left = found.length - notes.length;
  return [...notes, left > 0 && el("div", "gap", label("more", left))];
}

function listenToCode() {
  fileChooser.addEventListener("change", () => showFile(Number(fileChooser.value)));
  byId("previous-file").addEventListener("click", () => moveFile(-1));
  byId("next-file").addEventListener("click", () => moveFile(1));
}
