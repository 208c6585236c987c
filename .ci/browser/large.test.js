// A report of 5,000 findings draws only what is in sight, and all of it can be reached.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, open, press, save, texts, useBrowser } from "./browser.js";
import { repository, reviewPage } from "./ocr.js";

useBrowser();
const MOST_ELEMENTS = 4000;
const RULE = `id: team/old-call
languages: [python]
severity: high
message: "$N is passed to the old call"
match:
  code: old_call($N)
`;

const functions = (count) =>
  Array.from({ length: count }, (_, n) => `def step_${n}():\n    return old_call(${n})\n`).join("");

test("5,000 findings, half of them in one file, stay usable", async (t) => {
  const small = Array.from({ length: 250 }, (_, n) => [`small/${1000 + n}.py`, functions(10)]);
  const change = { "large.py": functions(2500), ...Object.fromEntries(small) };
  const html = reviewPage(
    repository({ ".ocr/rules/old.yaml": RULE }, change),
    "--no-builtin-rules",
  );
  const page = await open(t, save(html));
  const assertAt = async (place, code) => {
    assert.equal(await page.textContent("#list [aria-selected=true] .where"), place);
    assert.equal(await page.textContent("#code mark"), code);
    const elements = await page.locator("*").count();
    assert.ok(elements < MOST_ELEMENTS, `${elements} elements`);
  };

  const load = await page.evaluate(
    () => performance.getEntriesByType("navigation")[0].loadEventStart,
  );
  const size = (html.length / 1e6).toFixed(1);
  t.diagnostic(
    `${size} MB, loaded in ${Math.round(load)} ms, ${await page.locator("*").count()} elements`,
  );
  assert.equal(await page.textContent("#count"), "5,000 of 5,000");
  await assertAt("large.py:2", "old_call(0)");

  await page.click("#code .more");
  assert.equal((await texts(page, "#code .text"))[0], "def step_100():");
  await page.press("#list", "End");
  await assertAt("small/1249.py:20", "old_call(9)");
  await press(page, "Home", "PageDown", "j");
  await assertAt("large.py:24", "old_call(11)");

  await page.$eval("#list", (list) => (list.scrollTop = list.scrollHeight * 0.4));
  await page.click("#finding-2001");
  await assertAt("large.py:4004", "old_call(2001)");

  await page.fill("#search", "small/1123");
  await assertHolds(page, "#count", "10 of 5,000");
  await assertAt("small/1123.py:2", "old_call(0)");
});
