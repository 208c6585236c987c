// A real `ocr serve`, and the history that it shows.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { open } from "./browser.js";
import { REPOSITORY, startHost } from "./host.js";
import { env, newFolder, ocr, repository, reviewReport } from "./ocr.js";

export const TOKEN = "of-the-dashboard";
export const WEBHOOK_SECRET = randomUUID();
const databasePath = join(newFolder(), "history.db");
export const database = ["--database", databasePath];

/** Has the service's `address` and its `host` while the tests run. */
export const service = {};

/** Starts `ocr serve` for the Gitea at `server`, at its last address if it had one. Gives a function that stops it. */
export async function startService(server, forgeToken, ...more) {
  const listen = service.address ? new URL(service.address).host : "127.0.0.1:0";
  const flags = `serve --host gitea --server ${server} --listen ${listen} --min-feedback 4 --attempts 1 --debounce 0`;
  const secrets = {
    OCR_WEBHOOK_SECRET: WEBHOOK_SECRET,
    OCR_FORGE_TOKEN: forgeToken,
    OCR_DASHBOARD_TOKEN: TOKEN,
  };
  const options = { env: { ...env, ...secrets } };
  const child = spawn(process.env.OCR, [...flags.split(" "), ...database, ...more], options);
  const [line] = await once(createInterface(child.stderr), "line");
  service.address = `http://${JSON.parse(line).address}`;
  return async () => child.kill("SIGKILL") && (await once(child, "exit"));
}

/** Call this once in a test file. `cwd` is the repository that the host serves. */
export function useService(cwd = repository({}, {})) {
  let stop;
  before(async () => {
    service.host = await startHost(cwd);
    stop = await startService(service.host.address, "of-the-host");
  });
  after(() => stop?.());
}

/** Opens a page as a new visitor, who gives the name `as` and the token when the browser asks. */
export function visit(t, path, { as = "", address = service.address, ...options } = {}) {
  const httpCredentials = { username: as, password: TOKEN };
  return open(t, address + path, { allow: [address], httpCredentials, ...options });
}

/** Clicks a link or a form's button, and waits for the page that it leads to. */
export async function follow(control) {
  await Promise.all([control.page().waitForEvent("load"), control.click()]);
}

/** Records the review of a repository's change, and gives its findings. */
export function record(cwd, ...args) {
  return reviewReport(cwd, "--record", ...database, ...args).findings;
}

export function say(cwd, { fingerprint }, opinion, reason = "") {
  ocr(["feedback", fingerprint, opinion, "--reason", reason, "--by", "lead", ...database], { cwd });
}

function runSql(statements) {
  execFileSync("sqlite3", ["-cmd", ".timeout 10000", databasePath, statements]);
}

/** Moves all that has been recorded so far into the past. */
export function letDaysPass(days) {
  const earlier = (column) => `${column} = ${column} - ${days * 86_400_000_000}`;
  runSql(`UPDATE reviews SET ${earlier("recorded_at")};
    UPDATE findings SET ${earlier("first_seen")}, ${earlier("last_seen")};
    UPDATE feedback_log SET ${earlier("given_at")};`);
}

/** Repeats each review for the changes `copy-1` and so on, which is quicker than running it. */
export function copyReviews(count) {
  runSql(`INSERT INTO reviews SELECT id || value, repository, 'copy-' || value, authors, head,
    recorded_at - value, findings, files, files_left_out, files_missed, report
    FROM reviews, generate_series(1, ${count})`);
}

/** The request that tells of a push to a pull request. */
export function delivery(number, description = "") {
  const body = JSON.stringify({
    action: "synchronized",
    id: randomUUID(),
    repository: { full_name: REPOSITORY },
    pull_request: { number, body: description },
  });
  const signature = createHmac("sha256", WEBHOOK_SECRET).update(body).digest("hex");
  const headers = { "x-gitea-event": "pull_request", "x-gitea-signature": signature };
  return { method: "POST", headers, body };
}

/** Tells the service of a push to each of these pull requests, and waits for their jobs. */
export async function push(...numbers) {
  for (const number of numbers) {
    assert.equal((await fetch(`${service.address}/webhook`, delivery(number))).status, 202);
  }
  await queueIsEmpty();
}

export function queueIsEmpty() {
  const headers = { authorization: `Bearer ${TOKEN}` };
  return until("an empty queue", async () => {
    const metrics = await fetch(`${service.address}/metrics`, { headers });
    return /^ocr_jobs\{state="queued"\} 0$/m.test(await metrics.text());
  });
}

export async function until(what, holds) {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
    await setTimeout(50);
  }
}
