// Hashes, as hosts and ocr write them.

/** @param {"SHA-1" | "SHA-256"} algorithm @param {string | ArrayBuffer} content */
export async function hexDigest(algorithm, content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const digest = new Uint8Array(await crypto.subtle.digest(algorithm, bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
