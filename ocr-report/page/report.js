// The embedded report, and look-ups in it.

/** @type {ReviewReport} */
const report = JSON.parse(byId("report").textContent ?? "");

/** @type {Severity[]} */
const SEVERITIES = ["critical", "high", "medium", "low", "info"];

/** Those that an author has asked to see first, then the most severe, then in the report's order. */
const entries = [
  ...report.findings.map((it) => toEntry(it, "active")),
  ...report.preview.map((it) => toEntry(it, "preview")),
  ...report.suppressed.map((it) => toEntry(it, "suppressed")),
].sort(
  (a, b) =>
    Number(b.featured ?? false) - Number(a.featured ?? false) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
);

const detailedFiles = report.details?.files ?? [];
const files = [...detailedFiles, ...filesFromSnippets()];
const filesBySide = {
  old: new Map(files.map((it) => [it.old_path, it])),
  new: new Map(files.map((it) => [it.new_path, it])),
};

/** @param {Finding} finding @param {Entry["group"]} group @returns {Entry} */
function toEntry(finding, group) {
  const { message, message_zh, rule_id, cwe } = finding;
  const searchText = [message, message_zh, placeName(finding), rule_id, ...cwe]
    .join("\n")
    .toLowerCase();
  return { ...finding, group, searchText };
}

/** Stands in for the files that the report has no view of. @returns {FileView[]} */
function filesFromSnippets() {
  const detailed = new Set(detailedFiles.map((it) => it.new_path));
  /** @type {Map<string, Map<number, string>>} */
  const texts = new Map();
  for (const { path, snippet } of entries.filter((it) => !detailed.has(it.path))) {
    const lines = texts.get(path) ?? new Map();
    snippetLines(snippet).forEach((text, index) => lines.set(snippet.line + index, text));
    texts.set(path, lines);
  }
  return [...texts].map(([path, lines]) => ({
    old_path: null,
    new_path: path,
    is_cut: false,
    lines: [...lines].sort(([a], [b]) => a - b).map(([number, text]) => [number, number, text]),
  }));
}

/** @param {Finding["snippet"]} snippet */
function snippetLines({ text }) {
  return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}

/** A snippet's text before, in and after its finding. @param {Finding["snippet"]} snippet */
function snippetParts({ text, start, end }) {
  const bytes = new TextEncoder().encode(text);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return [bytes.slice(0, start), bytes.slice(start, end), bytes.slice(end)].map((part) =>
    decoder.decode(part).replaceAll("\r\n", "\n"),
  );
}

/** @param {Place} place */
function placeName({ path, line }) {
  return line ? `${path}:${line}` : path;
}

/** @param {FileView} file */
function fileName(file) {
  return file.new_path ?? file.old_path ?? "";
}

/** @param {Place} place */
function fileOf({ path, side = "new" }) {
  return filesBySide[side].get(path);
}

/** The index of a place among its file's lines, or -1. @param {Place} place */
function rowOf(place) {
  const side = place.side === "old" ? 0 : 1;
  return fileOf(place)?.lines.findIndex((it) => it[side] === place.line) ?? -1;
}

/** @param {Place} place */
function textAt(place) {
  return fileOf(place)?.lines[rowOf(place)]?.[2];
}

/** @param {Finding} finding */
function isDoubtful({ status, confidence }) {
  return status === "needs-human-review" || confidence === "heuristic";
}
