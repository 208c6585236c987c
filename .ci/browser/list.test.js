// The list of findings, with its filters and the title above it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInSight, open, PHONE, save, texts, useBrowser } from "./browser.js";
import { named, render, repository, reviewPage } from "./ocr.js";
import { listed, selected } from "./pane.js";
import { shopReport, shopRepository } from "./shop.js";

useBrowser();
const address = save(render(shopReport(named(shopRepository(), "team/shop"))));

test("the title names the repository and the branch", async (t) => {
  const page = await open(t, address);
  for (const title of [await page.title(), await page.textContent("h1")]) {
    assert.match(title, /git\.example\.com\/team\/shop · change · /);
  }
});

test("rows tell files of one name apart", async (t) => {
  const code = 'import requests\n\nrequests.get("https://a.example", timeout=1, verify=False)\n';
  const cwd = repository({}, { "billing/client.py": code, "search/client.py": code });
  const page = await open(t, save(reviewPage(cwd)));
  assert.deepEqual(await listed(page), ["billing/client.py:3", "search/client.py:3"]);
});

test("on a phone, each row shows its file and line", async (t) => {
  const page = await open(t, address, { viewport: PHONE });
  const places = await page.locator("#list .where").all();
  assert.equal(places.length, 4);
  for (const place of places) {
    await assertInSight(place);
    assert.ok(await place.evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
});

test("the counts of severities follow the other filters", async (t) => {
  const page = await open(t, address);
  const counts = () => texts(page, "#count-high, #count-medium");
  assert.deepEqual(await counts(), ["3", "1"]);
  await page.fill("#search", "shipping");
  assert.deepEqual(await counts(), ["1", "1"]);
  await page.click("#filter-high");
  assert.deepEqual(await counts(), ["1", "1"]);
  await page.selectOption("#rule-filter", "team/retry");
  assert.deepEqual(await counts(), ["0", "1"]);
});

test("a reload keeps the filters and the selected finding", async (t) => {
  const page = await open(t, address);
  const [words, rule] = ["shop/ verif", "security/tls-verification-disabled"];
  await page.fill("#search", words);
  await page.selectOption("#rule-filter", rule);
  await page.click("#filter-high");
  await page.click("#filter-suppressed");
  await page.click("#list >> text=shipping.py:13");
  await page.reload();
  assert.deepEqual(await listed(page), ["shop/shipping.py:17", "shop/shipping.py:13"]);
  assert.equal(await selected(page), "shop/shipping.py:13");
  assert.equal(await page.inputValue("#search"), words);
  assert.equal(await page.inputValue("#rule-filter"), rule);
  assert.deepEqual(await texts(page, ".chip[aria-pressed=true]"), ["High 2", "Suppressed 1"]);
  await page.click("#clear");
  await page.reload();
  assert.equal((await listed(page)).length, 4);
});
