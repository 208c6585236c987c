// Where on the host a place of the report is seen best.

import { diffTarget, fileAddress } from "./hosts.js";

/** The unchanged lines that every host shows around a change. */
const CONTEXT_LINES = 3;
const [OLD, NEW] = /** @type {const} */ ([0, 1]);

/**
 * The place's line in the diff, or else its cause's, or else its file at the reviewed commit.
 * @param {Pull} pull @param {ReviewReport} report
 * @param {Place & {introduced_by?: Place | null}} place
 * @param {Freshness} freshness The host's diff is of the head, so only a current report fits it.
 * @returns {Promise<Target & {phrase: Phrase}>}
 */
export async function destinationOf(pull, report, place, freshness) {
  const { base, head } = report.manifest;
  const file = fileAddress(pull, place.side === "old" ? base : head, place);
  if (freshness !== "current") return { address: file, phrase: ["wentToReviewed", nameOf(place)] };
  /** @type {[Label, Place | null | undefined][]} */
  const choices = [
    ["wentToDiff", place],
    ["wentToCause", place.introduced_by],
  ];
  for (const [said, choice] of choices) {
    const line = choice && diffLineOf(report, choice);
    if (line) return { ...(await diffTarget(pull, line)), phrase: [said, nameOf(choice)] };
  }
  return { address: file, phrase: ["wentToFile", nameOf(place)] };
}

/** @param {Place} place */
function nameOf({ path, line }) {
  return line ? `${path}:${line}` : path;
}

/**
 * A place with no line stands for its file's first change.
 * @param {ReviewReport} report @param {Place} place @returns {DiffLine | undefined}
 */
function diffLineOf(report, { path, line, side = "new" }) {
  const file = report.details?.files.find((view) => view[`${side}_path`] === path);
  // Hosts fold so large a diff away.
  if (!file || file.is_cut) return undefined;
  const { lines } = file;
  const row = lines.findIndex(line ? (own) => own[side === "old" ? OLD : NEW] === line : isChanged);
  if (row < 0 || !isNearChange(lines, row)) return undefined;
  return {
    path: file.new_path ?? path,
    side: lines[row][NEW] ? "new" : "old",
    old: positionOf(lines, row, OLD),
    new: positionOf(lines, row, NEW),
  };
}

/** @param {ViewLine} line */
function isChanged([before, after]) {
  return !before || !after;
}

/** A view holds all the context of each change, so no gap lies within that many rows. @param {ViewLine[]} lines @param {number} row */
function isNearChange(lines, row) {
  const near = lines.slice(Math.max(0, row - CONTEXT_LINES), row + CONTEXT_LINES + 1);
  return near.some(isChanged);
}

/** The count of one side at a row, as a hunk keeps it. An empty side counts 0. @param {ViewLine[]} lines @param {number} row @param {0 | 1} side */
function positionOf(lines, row, side) {
  const own = lines[row][side];
  const above = lines.findLast((line, index) => index < row && line[side])?.[side];
  return own ?? (above ? above + 1 : Number(lines.some((line) => line[side])));
}
