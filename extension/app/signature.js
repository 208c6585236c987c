// Checks a report against the key that the user pinned, as `ocr verify` does.

import { hexDigest } from "./digest.js";
import { Problem } from "./problem.js";

const ALGORITHM = "Ed25519";
const PEM = /^-----BEGIN PUBLIC KEY-----([\w+/=\s]+)-----END PUBLIC KEY-----$/;

/** @param {string} pem */
export async function readPublicKey(pem) {
  if (pem.includes("PRIVATE KEY")) throw new Problem("privateKey");
  try {
    const encoded = bytesOf(pem.trim().match(PEM)?.[1] ?? "");
    const key = await crypto.subtle.importKey("spki", encoded, ALGORITHM, true, ["verify"]);
    const digest = await hexDigest("SHA-256", await crypto.subtle.exportKey("raw", key));
    return { key, id: digest.slice(0, 16) };
  } catch {
    throw new Problem("badKey");
  }
}

/**
 * Gives the report as read back from the very bytes that were verified, so that nothing else in
 * the answer can be shown.
 * @param {Record<string, any>} signed @param {{key: CryptoKey, id: string}} pinned
 * @returns {Promise<ReviewReport>}
 */
export async function verifiedReport({ signature, ...rest }, { key, id }) {
  if (!signature) throw new Problem("unsigned");
  if (signature.key !== id) throw new Problem("wrongKey", id);
  const text = canonical(rest);
  const verify = async () =>
    crypto.subtle.verify(ALGORITHM, key, bytesOf(signature.value), new TextEncoder().encode(text));
  if (signature.algorithm !== ALGORITHM || !(await verify().catch(() => false))) {
    throw new Problem("tampered");
  }
  return JSON.parse(text);
}

/** RFC 8785, whose strings, numbers and order of names are JavaScript's own. @param {any} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const field = (/** @type {string} */ name) => `${JSON.stringify(name)}:${canonical(value[name])}`;
  return `{${Object.keys(value).sort().map(field).join(",")}}`;
}

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
