// Does what the panes ask for.

import { destinationOf } from "./destination.js";
import { phraseOf } from "./problem.js";
import { saveAppearance } from "./settings.js";
import { goTo } from "./tab.js";

/** @typedef {import("./watch.js").Watch} Watch */

/** @type {Map<string, string>} Each pull request's selected finding and filters. */
export const fragments = new Map();
/** @type {Map<string, string>} Each pull request's head when its page was first seen or last sent to. */
const pageHeads = new Map();

/** @param {Watch} watch */
export function notePageHead({ pull, standing }) {
  if (standing?.head && !pageHeads.has(pull.address)) pageHeads.set(pull.address, standing.head);
}

/** @param {Watch} watch @param {PanesRequest} request @returns {Promise<PanesReply>} */
export async function answer(watch, request) {
  switch (request.kind) {
    case "reveal": {
      const { path, line, side } = request.place;
      return reveal(watch, { path, line, side });
    }
    case "follow": {
      const { findings = [], preview = [], suppressed = [] } = watch.checked?.report ?? {};
      const all = [...findings, ...preview, ...suppressed];
      return reveal(
        watch,
        all.find(({ fingerprint }) => fingerprint === request.fingerprint),
      );
    }
    case "say":
      return say(watch, request.fingerprint, request.opinion, request.reason);
    case "keepAddress":
      fragments.set(watch.pull.address, request.fragment.replace(/^#?/, "#"));
      return {};
    case "keepAppearance":
      await saveAppearance(request.appearance);
      return {};
  }
}

/** @param {Watch} watch @param {Place | undefined} place @returns {Promise<PanesReply>} */
async function reveal({ pull, checked, freshness }, place) {
  if (!checked || !place) return {};
  const { phrase, ...target } = await destinationOf(pull, checked.report, place, freshness);
  const { head } = checked.report.manifest;
  // A page from before a push shows the old diff, and GitLab's reads its anchor only as it loads.
  const mustLoad = pageHeads.get(pull.address) !== head || pull.kind === "gitlab";
  pageHeads.set(pull.address, head);
  return (await goTo(target, mustLoad)) ? { phrase } : { phrase: ["lineHidden"], isFailure: true };
}

/** @param {Watch} watch @param {string} fingerprint @param {Opinion} opinion @param {string} reason @returns {Promise<PanesReply>} */
async function say(watch, fingerprint, opinion, reason) {
  const verdict = watch.standing?.verdicts.find((own) => own.fingerprint === fingerprint);
  if (!verdict) return { phrase: ["notRecorded", label("notInReport")], isFailure: true };
  try {
    await watch.say(verdict, opinion, reason);
    return { phrase: ["recordedAs", watch.connection.name] };
  } catch (error) {
    return { phrase: ["notRecorded", label(...phraseOf(error))], isFailure: true };
  }
}
