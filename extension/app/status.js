// The panel's bar, which says whether the report can be relied on.

/** @typedef {import("./watch.js").Watch} Watch */

/** The report's colours, by the names that it has for them. */
const TONES = { current: "accepted", stale: "medium", unconfirmed: "medium", missing: "info" };
const REFUSALS = ["unsigned", "wrongKey", "tampered", "otherPull"];

/** For a tab that shows no pull request. @param {Phrase} phrase */
export function drawIdleStatus(phrase) {
  draw("info", [], [phrase]);
  for (const id of ["refresh", "own-window", "review-now"]) byId(id).hidden = true;
}

/** @param {Watch} watch @param {string | undefined} pageCommit */
export function drawStatus(watch, pageCommit) {
  const { standing, checked, problem, freshness } = watch;
  byId("refresh").hidden = false;
  byId("own-window").hidden = Boolean(location.search);
  byId("review-now").hidden = !canRequestReview(watch);
  if (problem && !checked) {
    const word = REFUSALS.includes(problem[0]) ? "refused" : "missing";
    return draw("failed", [badgeOf(word, "failed")], [problem]);
  }
  if (!standing) return draw("info", [], [["asking"]]);
  const reviewed = checked?.report.manifest.head ?? "";
  const isElsewhere = checked && pageCommit && !reviewed.startsWith(pageCommit);
  /** @type {(Phrase | false | undefined | null | "")[]} */
  const phrases = [
    headline(freshness, reviewed, standing.head ?? ""),
    isElsewhere && ["otherCommit", short(pageCommit)],
    problem ?? (standing.host_error && ["hostSilent", standing.host_error]),
    !problem && prospect(freshness, standing),
  ];
  const tone = isElsewhere ? TONES.stale : TONES[freshness];
  const badges = [badgeOf(freshness, TONES[freshness]), checked && signatureBadge(checked)];
  return draw(
    tone,
    badges,
    phrases.filter((phrase) => Array.isArray(phrase)),
  );
}

/** @param {Freshness} freshness @param {string} reviewed @param {string} head @returns {Phrase} */
function headline(freshness, reviewed, head) {
  if (freshness === "current") return ["isCurrent", short(head)];
  if (freshness === "stale") return ["isStale", short(reviewed), short(head)];
  return freshness === "missing" ? ["isMissing"] : ["isUnconfirmed", short(reviewed)];
}

/** Whether a newer report is to come. @param {Freshness} freshness @param {Standing} standing @returns {Phrase | undefined} */
function prospect(freshness, { job, is_open }) {
  if (job?.state === "queued") return job.note ? ["jobWaits", job.note] : ["jobQueued"];
  if (job?.state === "dead") return ["jobDead", job.note];
  if (freshness === "current" || is_open === null) return undefined;
  if (!is_open) return ["isClosed"];
  return freshness === "missing" && job?.state === "done" ? ["jobPassed", job.note] : ["noJob"];
}

/** @param {Watch} watch */
function canRequestReview({ standing, problem, freshness }) {
  if (problem || !standing?.is_open || standing.job?.state === "queued") return false;
  return freshness !== "current" || standing.job?.state === "dead";
}

/** @param {CheckedReport} checked */
function signatureBadge({ keyId }) {
  return keyId
    ? set(badgeOf("verified", "accepted"), { title: label("verifiedWith", keyId) })
    : set(badgeOf("unverified", "medium"), { title: label("noKeyPinned") });
}

/** @param {Label} word @param {string} tone */
function badgeOf(word, tone) {
  return set(badge(word), { "data-tone": tone });
}

/** @param {string} commit */
function short(commit) {
  return `\`${commit.slice(0, 8)}\``;
}

/** @param {string} tone @param {Child[]} badges @param {Phrase[]} phrases */
function draw(tone, badges, phrases) {
  set(document.body, { "data-tone": tone });
  fill("badges", ...badges);
  const sentences = phrases.map((phrase) => el("p", "", ...prose(label(...phrase))));
  // A screen reader would read the same words out again after each look.
  const text = sentences.map((sentence) => sentence.textContent).join("");
  if (text !== byId("status").textContent) fill("status", ...sentences);
}
