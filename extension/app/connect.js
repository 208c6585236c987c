// Turns what the user has typed into a connection that is known to work.

import { Problem } from "./problem.js";
import { aboutService } from "./service.js";
import { accessFor, dropSpareAccess, loadConnections, saveConnections } from "./settings.js";
import { readPublicKey } from "./signature.js";

/** Takes the place of the same host's connection, if there is one. @param {Omit<Connection, "kind">} typed */
export async function connect(typed) {
  const wanted = { ...typed, host: topPage(typed.host), service: topPage(typed.service) };
  if (!/^[ -~]*$/.test(wanted.token)) throw new Problem("badToken");
  const keyId = wanted.publicKey && (await readPublicKey(wanted.publicKey)).id;
  if (!(await chrome.permissions.request(accessFor(wanted)))) throw new Problem("accessDenied");
  try {
    const { host: kind, server, key } = await aboutService(wanted);
    if (topPage(server) !== wanted.host) throw new Problem("servesAnother", server);
    if (keyId && !key) throw new Problem("signsNothing");
    if (keyId && key && key !== keyId) throw new Problem("signsWithAnother", key, keyId);
    await saveConnections([...(await allBut(wanted.host)), { ...wanted, kind }]);
    return wanted.host;
  } catch (error) {
    await dropSpareAccess();
    throw error;
  }
}

/** @param {string} host */
export async function disconnect(host) {
  await saveConnections(await allBut(host));
}

/** @param {string} host */
async function allBut(host) {
  return (await loadConnections()).filter((connection) => connection.host !== host);
}

/** A `*` would ask for access to more than one host. @param {string} address */
function topPage(address) {
  const url = URL.parse(address);
  const isPlain = url && !url.username && !url.password && !/\*|%2A/i.test(url.host);
  if (!isPlain || !["https:", "http:"].includes(url.protocol)) throw new Problem("badAddress");
  return url.origin + url.pathname.replace(/\/+$/, "");
}
