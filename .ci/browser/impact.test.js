// Every use in the impact graph can be reached, and leads to its own code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, open, save, texts, useBrowser } from "./browser.js";
import { render, repository, reviewPage, reviewReport, times } from "./ocr.js";
import { notices, shownFile } from "./pane.js";

useBrowser();

const price = (name, factor = 2) => ({
  "shop/prices.py": `def ${name}(item):\n    total = item.cents * item.count\n    return total * ${factor}\n`,
});
const user = (n, calls) => [
  `shop/user_${n}.py`,
  `from shop import prices\n${times(calls, (it) => `\n\ndef use_${n}_${it}(item):\n    return prices.price(item)\n`).join("")}`,
];
/** 33 uses in 9 files. */
const USERS = Object.fromEntries(times(9, (n) => user(n, n < 6 ? 4 : 3)));
const BASE = { "shop/__init__.py": "", ...price("price"), ...USERS };
const renamed = save(reviewPage(repository(BASE, price("cost"))));
const edited = repository(BASE, price("price", 3));

const placesOf = (page, nodes) => texts(page, `#impact ${nodes} > text:last-of-type`);

test("the graph starts with each broken file, and expands to every use", async (t) => {
  const page = await open(t, renamed);
  const files = (await placesOf(page, ".node.broken")).map((it) => it.split(":")[0]);
  assert.deepEqual(files.sort(), Object.keys(USERS));
  await assertAccessible(page);
  await page.getByRole("button", { name: "24 more uses" }).press("Enter");
  const places = await placesOf(page, ".node.broken");
  assert.equal(new Set(places).size, 33);
  assert.equal(await page.locator("#impact .expander").count(), 0);
  assert.deepEqual(await placesOf(page, ".node:focus"), [places[9]]);
});

test("the graph calls a renamed function renamed", async (t) => {
  const page = await open(t, renamed);
  assert.deepEqual(await texts(page, "#impact .symbol :is(.name, .relation)"), [
    "price → cost",
    "renamed",
  ]);
  await page.click("#impact .symbol");
  assert.equal(await page.textContent("#code .target .text"), "def price(item):");
});

test("with no finding, each node of the graph still shows its own line", async (t) => {
  const page = await open(t, save(reviewPage(edited)));
  assert.equal(await page.textContent("#no-findings"), "No findings.");
  const nodes = page.locator("#impact .node:not(.expander)");
  const places = await placesOf(page, ".node:not(.expander)");
  assert.ok(places.length > 8, places.join());
  for (const [index, place] of places.entries()) {
    await nodes.nth(index).click();
    const [path, line] = place.split(":");
    assert.deepEqual([await shownFile(page), await notices(page)], [path, []]);
    assert.equal(await page.textContent("#code .target .text"), BASE[path].split("\n")[line - 1]);
  }
});

test("a node whose code the report lacks shows no other file's code", async (t) => {
  const report = reviewReport(edited, "--details");
  report.details.files = report.details.files.filter((it) => it.new_path === "shop/prices.py");
  const page = await open(t, save(render(report)));
  await page.click("#impact .node:not(.symbol)");
  assert.deepEqual(await texts(page, "#code .line"), []);
  assert.match((await notices(page))[0], /does not hold the code at shop\/user_/);
});
