// The side panel. It follows the tab, and shows the report of the pull request there.

import { applyAppearance } from "./appearance.js";
import { Frame } from "./frame.js";
import { answer, fragments, notePageHead } from "./requests.js";
import { hasAccess, loadAppearance, loadConnections, onSettingsChange } from "./settings.js";
import { drawIdleStatus, drawStatus } from "./status.js";
import { currentTab, onTabChange, openOwnWindow, pullIn } from "./tab.js";
import { Watch } from "./watch.js";

/** @type {Watch | undefined} It outlasts a visit to another tab, and with it a half-typed reason. */
let watch;
/** @type {Frame | undefined} */
let frame;
/** @type {Pull | undefined} What the tab shows now. */
let shownPull;
/** @type {Appearance} */
let appearance;
/** Events overlap, and each must see what the one before it did. */
let following = Promise.resolve();

function follow() {
  following = following.then(followTab).catch(reportError);
}

async function followTab() {
  appearance = applyAppearance(await loadAppearance());
  const connections = await loadConnections();
  const found = pullIn(await currentTab(), connections);
  const isReachable = found && (await hasAccess(found.connection));
  shownPull = isReachable ? found.pull : undefined;
  byId("panes").hidden = !isReachable;
  if (!isReachable) {
    watch?.pause();
    return drawIdleStatus(await whyIdle(connections));
  }
  const { connection, pull } = found;
  const isSame = JSON.stringify(watch?.connection) === JSON.stringify(connection);
  if (!watch || !isSame || watch.pull.address !== pull.address) {
    watch?.pause();
    watch = new Watch(connection, pull, draw);
  }
  watch.lookSoon();
  return draw();
}

/** @param {Connection[]} connections @returns {Promise<Phrase>} */
async function whyIdle(connections) {
  for (const connection of connections) {
    if (!(await hasAccess(connection))) return ["accessWithdrawn", connection.host];
  }
  const hosts = connections.map(({ host }) => host).join(", ");
  return hosts ? ["noPull", hosts] : ["notSetUp"];
}

function draw() {
  if (!watch || !shownPull) return;
  const [own, { checked, pull }] = [watch, watch];
  notePageHead(watch);
  drawStatus(watch, shownPull.commit);
  if (checked && frame?.reviewId === checked.id) return frame.tell(newsOf(watch, checked));
  frame?.remove();
  const fragment = fragments.get(pull.address) ?? "";
  frame =
    checked &&
    new Frame(checked, newsOf(watch, checked), fragment, (request) => answer(own, request));
}

/** A review keeps its id while its dismissals and precedents change. @param {Watch} source @param {CheckedReport} checked @returns {News} */
function newsOf({ connection, standing }, { report }) {
  const annotations = [...report.findings, ...report.preview].map(
    ({ fingerprint, dismissal, precedents }) => ({ fingerprint, dismissal, precedents }),
  );
  return { name: connection.name, appearance, verdicts: standing?.verdicts ?? [], annotations };
}

byId("refresh").addEventListener("click", () => watch?.look());
byId("review-now").addEventListener("click", () => watch?.requestReview());
byId("own-window").addEventListener("click", openOwnWindow);
byId("settings").addEventListener("click", () => chrome.runtime.openOptionsPage());
onTabChange(follow);
onSettingsChange(follow);
follow();
