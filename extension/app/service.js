// The JSON routes of `ocr serve`. Nothing else in the extension sends a request or the token.

import { repositoryName } from "./hosts.js";
import { Problem } from "./problem.js";
import { readPublicKey, verifiedReport } from "./signature.js";

/** A little more than the service gives itself. */
const TIMEOUT_MILLISECONDS = 35_000;
/** A proxy says these of a service that is down. */
const GATEWAY_FAILURES = [502, 503, 504];

/** @param {Pick<Connection, "service" | "token">} connection @returns {Promise<AboutService>} */
export async function aboutService(connection) {
  const about = await call(connection, "service");
  if (typeof about.server !== "string") throw new Problem("notOcr", connection.service, 200);
  return about;
}

/** @param {Connection} connection @param {Pull} pull @returns {Promise<Standing>} */
export function standingOf(connection, { address }) {
  return call(connection, `pull?${new URLSearchParams({ address })}`);
}

/**
 * @param {Connection} connection @param {Pull} pull @param {{id: string, revision: string}} review
 * @returns {Promise<CheckedReport>}
 */
export async function checkedReport(connection, pull, { id, revision }) {
  const answer = await call(connection, `reviews/${encodeURIComponent(id)}`);
  const pinned = connection.publicKey ? await readPublicKey(connection.publicKey) : undefined;
  /** @type {ReviewReport} */
  const report = pinned ? await verifiedReport(answer, pinned) : answer;
  // A signature holds for any report of this service, so the report must name this pull request.
  const { repository, branch } = report.manifest?.inputs ?? {};
  if (repository !== repositoryName(pull) || branch !== `#${pull.number}`) {
    throw new Problem("otherPull");
  }
  return { report, id, revision, keyId: pinned?.id };
}

/** @param {Connection} connection @param {Pull} pull */
export function requestReview(connection, { address }) {
  return call(connection, "pull/review", { address });
}

/** @param {Connection} connection @param {string} entry @param {Opinion} opinion @param {string} reason @returns {Promise<Verdict>} */
export function giveFeedback(connection, entry, opinion, reason) {
  return call(connection, "feedback", { entry, opinion, reason, name: connection.name });
}

/** @param {Pick<Connection, "service" | "token">} connection @param {string} route @param {object} [body] */
async function call({ service, token }, route, body) {
  const silence = () => Promise.reject(new Problem("noAnswer", service));
  const response = await fetch(`${service}/api/${route}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: JSON.stringify(body),
    credentials: "omit",
    cache: "no-store",
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  }).catch(silence);
  const answer = objectIn(await response.text().catch(silence));
  if (response.ok && answer) return answer;
  if (response.status === 401) throw new Problem("wrongToken");
  if (GATEWAY_FAILURES.includes(response.status)) return silence();
  if (answer?.error === "unknown-repository") throw new Problem("unknownRepository");
  if (answer?.error && answer.message) throw new Problem("serviceSaid", String(answer.message));
  throw new Problem("notOcr", service, response.status);
}

/** @param {string} text */
function objectIn(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}
