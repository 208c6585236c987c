// The tab that the panel stands beside. The browser tells its address only on a host that the user named.

import { isFilePage, pullAt } from "./hosts.js";
import { markLine } from "./marker.js";

const LOAD_MILLISECONDS = 30_000;

/** In a window of its own, the panel keeps to the tab that it was opened from. */
const fixedId = Number(new URLSearchParams(location.search).get("tab"));
/** @type {Map<number | undefined, Pull>} The last pull request of each tab. */
const lastPulls = new Map();
/** Counts the jumps, so that only the last marks its line. */
let moves = 0;

/** @returns {Promise<chrome.tabs.Tab | undefined>} */
export async function currentTab() {
  if (fixedId) return chrome.tabs.get(fixedId).catch(() => undefined);
  return (await chrome.tabs.query({ active: true, currentWindow: true }))[0];
}

/** A place outside the diff opens its file, where the panel stays with its pull request. @param {chrome.tabs.Tab | undefined} tab @param {Connection[]} connections */
export function pullIn(tab, connections) {
  const address = tab?.url ?? "";
  // Of two hosts on one origin, the one below the longer path is meant.
  const longestFirst = connections.toSorted((a, b) => b.host.length - a.host.length);
  const connection = longestFirst.find(({ host }) => address.startsWith(`${host}/`));
  const last = lastPulls.get(tab?.id);
  const stays = last && isFilePage(last, address) ? { ...last, commit: undefined } : undefined;
  const pull = connection && (pullAt(connection, address) ?? stays);
  if (pull) lastPulls.set(tab?.id, pull);
  return connection && pull && { connection, pull };
}

/**
 * Gives false only if the page is known not to show the line.
 * @param {Target} target @param {boolean} mustLoad Even if only the anchor differs.
 */
export async function goTo({ address, lineName }, mustLoad) {
  const move = (moves += 1);
  const { id, url = "" } = (await currentTab()) ?? {};
  if (!id) return false;
  // Going to the same address again would reload the page.
  if (url !== address || !lineName) await chrome.tabs.update(id, { url: address });
  if (mustLoad && url.split("#")[0] === address.split("#")[0]) {
    await arrival(id);
    await chrome.tabs.reload(id);
  }
  if (!lineName) return true;
  await arrival(id);
  return move !== moves || markLine(id, lineName);
}

/** @param {number} tabId */
async function arrival(tabId) {
  const deadline = Date.now() + LOAD_MILLISECONDS;
  while (Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    if (!tab || (tab.status === "complete" && !tab.pendingUrl)) return;
  }
}

/** @param {() => void} listener */
export function onTabChange(listener) {
  chrome.tabs.onUpdated.addListener(async (id, { url, status }) => {
    if ((url || status) && id === (await currentTab())?.id) listener();
  });
  chrome.tabs.onActivated.addListener(listener);
  chrome.tabs.onRemoved.addListener((id) => {
    lastPulls.delete(id);
    if (id === fixedId) window.close();
  });
}

export async function openOwnWindow() {
  const url = `panel.html?tab=${(await currentTab())?.id}`;
  const size = {
    width: Math.min(1440, screen.availWidth),
    height: Math.min(900, screen.availHeight),
  };
  await chrome.windows.create({ url, type: "popup", ...size });
}
