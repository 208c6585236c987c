// The settings' page.

import { applyAppearance } from "./appearance.js";
import { connect, disconnect } from "./connect.js";
import { phraseOf } from "./problem.js";
import {
  hasAccess,
  loadAppearance,
  loadConnections,
  onSettingsChange,
  saveAppearance,
} from "./settings.js";
import { readPublicKey } from "./signature.js";

const FIELDS = /** @type {const} */ (["host", "service", "token", "publicKey", "name"]);
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const form = /** @type {HTMLFormElement} */ (byId("connection"));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

async function draw() {
  const appearance = await loadAppearance();
  applyAppearance(appearance);
  [field("language").value, field("theme").value] = [appearance.language, appearance.theme];
  const cards = await Promise.all((await loadConnections()).map(cardOf));
  fill("connections", ...cards, !cards.length && el("p", "muted", label("noConnections")));
}

/** @param {Connection} connection */
async function cardOf(connection) {
  const { host, service, publicKey, name } = connection;
  const { protocol, hostname } = new URL(service);
  const keyId = publicKey && el("span", "mono", (await readPublicKey(publicKey)).id);
  return el(
    "article",
    "",
    el("h3", "", host),
    properties([
      ["service", service],
      ["publicKey", keyId],
      ["yourName", name],
    ]),
    !(await hasAccess(connection)) && remark("failed", ["accessWithdrawn", host]),
    !keyId && remark("medium", ["noKeyPinned"]),
    protocol === "http:" && !LOOPBACK.test(hostname) && remark("medium", ["inTheClear"]),
    button("", () => edit(connection), label("edit")),
    button("", () => disconnect(host), label("remove")),
  );
}

/** @param {string} tone @param {Phrase} phrase */
function remark(tone, phrase) {
  return set(el("p", "", ...prose(label(...phrase))), { "data-tone": tone });
}

/** @param {Connection} connection */
function edit(connection) {
  for (const name of FIELDS) field(name).value = connection[name];
  fill("outcome");
  field("host").focus();
}

async function submit() {
  const [host, service, token, publicKey, name] = FIELDS.map((id) => field(id).value.trim());
  fill("outcome", remark("info", ["asking"]));
  try {
    const connected = await connect({ host, service, token, publicKey, name });
    form.reset();
    fill("outcome", remark("accepted", ["connected", connected]));
  } catch (error) {
    fill("outcome", remark("failed", phraseOf(error)));
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
for (const id of ["language", "theme"]) {
  field(id).addEventListener("change", () => saveAppearance({ [id]: field(id).value }));
}
onSettingsChange(draw);
draw();
