// The page speaks its reader's language, and a rule's example is in its finding's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, save, texts, useBrowser } from "./browser.js";
import { repository, reviewPage } from "./ocr.js";
import { listed } from "./pane.js";
import { shopRepository } from "./shop.js";

useBrowser();
const CHINESE = /\p{Script=Han}/u;
const inChinese = save(reviewPage(shopRepository(), "--html-language", "zh"));

for (const [part, selector] of [
  ["heading", "h1"],
  ["messages", "#evidence h3, #list [aria-selected=true] .summary, #code .note .summary"],
  ["flow steps", ".flow .what > :first-child"],
  ["advice", "#evidence [data-block=suggestion] > p, [data-block=facts] p"],
  ["rule's page", "#rule h3, #rule .paragraph"],
]) {
  test(`with zh, Chinese is the language of the ${part}, until l is pressed`, async (t) => {
    const page = await open(t, inChinese);
    await press(page, "j");
    const shown = await texts(page, selector);
    assert.ok(shown.length > 0);
    for (const text of shown) assert.match(text, CHINESE);
    await press(page, "l");
    for (const text of await texts(page, selector)) assert.doesNotMatch(text, CHINESE);
    await press(page, "l");
    assert.deepEqual(await texts(page, selector), shown);
  });
}

test("search finds a message by its Chinese words", async (t) => {
  const page = await open(t, inChinese);
  await page.fill("#search", "证书");
  assert.deepEqual(await listed(page), ["shop/shipping.py:17"]);
});

test("one rule's findings each show an example in their own language", async (t) => {
  const cwd = repository(
    {},
    {
      "Digest.java": `import java.security.MessageDigest;

class Digest {
    byte[] hashPassword(String password) throws Exception {
        return MessageDigest.getInstance("MD5").digest(password.getBytes());
    }
}
`,
      "digest.py": `import hashlib


def hash_password(password):
    return hashlib.md5(password.encode()).hexdigest()
`,
    },
  );
  const page = await open(t, save(reviewPage(cwd)));
  assert.deepEqual(
    (await listed(page)).map((it) => it.replace(/.*\.|:.*/g, "")),
    ["java", "py"],
  );
  const rule = await page.textContent("#rule > .mono");
  assert.match(await page.textContent("#rule .bad"), /\bclass .*\{/);
  await press(page, "j");
  assert.equal(await page.textContent("#rule > .mono"), rule);
  const examples = await texts(page, "#rule pre");
  assert.equal(examples.length, 2);
  for (const example of examples) assert.match(example, /^(import|from) [^;]*$/);
});
