// What the user has set. It stays in this browser's profile, and is not synchronised.

/** @returns {Promise<Connection[]>} */
export async function loadConnections() {
  const { connections } = await chrome.storage.local.get({ connections: [] });
  return /** @type {Connection[]} */ (connections);
}

/** Also gives back the access that no connection needs any longer. @param {Connection[]} connections */
export async function saveConnections(connections) {
  await chrome.storage.local.set({ connections });
  await dropSpareAccess();
}

export async function dropSpareAccess() {
  const needed = (await loadConnections()).flatMap((connection) => accessFor(connection).origins);
  const { origins: granted = [] } = await chrome.permissions.getAll();
  const origins = granted.filter((origin) => !needed.includes(origin));
  if (origins.length) await chrome.permissions.remove({ origins });
}

/** Access to the host shows its tabs' addresses, and to the service allows requests. @param {Pick<Connection, "host" | "service">} connection */
export function accessFor({ host, service }) {
  return { origins: [host, service].map((address) => `${new URL(address).origin}/*`) };
}

/** @param {Connection} connection */
export function hasAccess(connection) {
  return chrome.permissions.contains(accessFor(connection));
}

/** @returns {Promise<Appearance>} */
export function loadAppearance() {
  return chrome.storage.local.get({ language: "", theme: "" });
}

/** @param {Partial<Appearance>} appearance */
export function saveAppearance({ language, theme }) {
  return chrome.storage.local.set({ language, theme });
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  chrome.storage.local.onChanged.addListener(listener);
  chrome.permissions.onAdded.addListener(listener);
  chrome.permissions.onRemoved.addListener(listener);
}
