// Keeps up with one pull request: its head, its report and its verdicts.

import { phraseOf } from "./problem.js";
import { checkedReport, giveFeedback, requestReview, standingOf } from "./service.js";

/** Each look costs the service a call to the host. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [1000, 60_000];

export class Watch {
  /** @type {Standing | undefined} The service's last word. */
  standing;
  /** @type {CheckedReport | undefined} */
  checked;
  /** @type {Phrase | undefined} Why the last look failed. */
  problem;
  #onChange;
  #timer = 0;
  /** Counts the looks, so that a slow one cannot undo a later one. */
  #turn = 0;
  #lookedAt = 0;
  /** When something began that will soon bring news. */
  #expectingSince = 0;

  /** @param {Connection} connection @param {Pull} pull @param {() => void} onChange */
  constructor(connection, pull, onChange) {
    this.connection = connection;
    this.pull = pull;
    this.#onChange = onChange;
  }

  /** Judged by the commit in the checked report, and not by what is said of it. @returns {Freshness} */
  get freshness() {
    if (!this.checked) return "missing";
    if (this.problem || !this.standing?.head) return "unconfirmed";
    return this.checked.report.manifest.head === this.standing.head ? "current" : "stale";
  }

  async look() {
    this.pause();
    const turn = this.#turn;
    this.#lookedAt = Date.now();
    const found = await this.#fetch().catch((error) => this.#afterFailure(phraseOf(error)));
    if (turn !== this.#turn) return;
    const before = this.standing;
    ({ standing: this.standing, checked: this.checked, problem: this.problem } = found);
    // A page can be quicker than the webhook of its push.
    const isUnreviewed = this.freshness !== "current" && this.standing?.head !== before?.head;
    const isNewJob = isQueued(this.standing) && !isQueued(before);
    if (isUnreviewed || isNewJob) this.#expectingSince = Date.now();
    // The longer news has been awaited, the less often it is asked for.
    this.#lookIn(clamp((Date.now() - this.#expectingSince) / 5, SHORTEST_PAUSE, LONGEST_PAUSE));
    this.#onChange();
  }

  /** For events that come in bursts, as a page's do while it loads. */
  lookSoon() {
    this.#lookIn(Math.max(0, this.#lookedAt + SHORTEST_PAUSE - Date.now()));
  }

  pause() {
    clearTimeout(this.#timer);
    this.#turn += 1;
  }

  async requestReview() {
    try {
      await requestReview(this.connection, this.pull);
    } catch (error) {
      this.problem = phraseOf(error);
      return this.#onChange();
    }
    this.#expectingSince = Date.now();
    return this.look();
  }

  /** @param {Verdict} verdict @param {Opinion} opinion @param {string} reason */
  async say({ entry }, opinion, reason) {
    const given = await giveFeedback(this.connection, entry, opinion, reason);
    if (this.standing) {
      this.standing.verdicts = this.standing.verdicts.map((own) =>
        own.entry === entry ? given : own,
      );
    }
    // A look that is under way may have left before this verdict.
    this.pause();
    this.#expectingSince = Date.now();
    this.#lookIn(SHORTEST_PAUSE);
    this.#onChange();
  }

  async #fetch() {
    const standing = await standingOf(this.connection, this.pull);
    const { review } = standing;
    let checked = review ? this.checked : undefined;
    if (review && review.revision !== checked?.revision) {
      checked = await checkedReport(this.connection, this.pull, review);
    }
    return { standing, checked, problem: undefined };
  }

  /** A report outlasts a service that is down, and nothing else. @param {Phrase} problem */
  #afterFailure(problem) {
    const isDown = problem[0] === "noAnswer";
    const [standing, checked] = isDown ? [this.standing, this.checked] : [];
    return { standing, checked, problem };
  }

  /** @param {number} milliseconds */
  #lookIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.look(), milliseconds);
  }
}

/** @param {Standing | undefined} standing */
function isQueued(standing) {
  return standing?.job?.state === "queued";
}
