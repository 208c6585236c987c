// The extension's check of a signature, against what ocr signs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPublicKey, verifiedReport } from "../../extension/app/signature.js";
import { newKey, repository, reviewReport } from "./ocr.js";

const CODE = `import requests\n\n# 好 😀 \u2028 \u007f \u001b \t \\ / "\nrequests.get("é", timeout=5, verify=False)\n`;
const key = newKey();
const signed = reviewReport(repository({}, { "订单.py": CODE }), "--details", "--sign", key.file);
const pinned = await readPublicKey(` ${key.publicKey.replaceAll("\n", "\r\n")}`);

/** Each copy of `value` in which one of its leaves is another. */
function* withOneChange(value) {
  if (value === null || typeof value !== "object") return yield `${value}.`;
  for (const [name, inner] of Object.entries(value)) {
    for (const changed of withOneChange(inner)) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [name]: changed });
    }
  }
}

test("a report with any kind of character is verified, under the id that ocr gives its key", async () => {
  const { signature, ...report } = signed;
  assert.deepEqual(await verifiedReport(signed, pinned), report);
  assert.equal(pinned.id, signature.key);
});

test("no value of a finding, the manifest, the code or the signature can be changed", async () => {
  for (const part of ["findings", "manifest", "details", "signature"]) {
    const copies = [...withOneChange(signed[part])];
    assert.ok(copies.length >= 3, part);
    for (const copy of copies) {
      await assert.rejects(
        verifiedReport({ ...signed, [part]: copy }, pinned),
        /tampered|wrongKey/,
      );
    }
  }
  const widened = JSON.parse(JSON.stringify(signed).replace("{", '{"__proto__":{"brief":{}},'));
  await assert.rejects(verifiedReport(widened, pinned), /tampered/);
});

test("a value that is only written like the signed one is not what is shown", async () => {
  const text = JSON.stringify(signed).replace('"old_path":null', '"old_path":1e999');
  const answer = JSON.parse(text);
  assert.equal(answer.details.files[0].old_path, Infinity);
  assert.equal((await verifiedReport(answer, pinned)).details.files[0].old_path, null);
});
