// Finding things on the dashboard: by words, by repository, by period, and from the rules' page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, texts, useBrowser } from "./browser.js";
import { named, repository } from "./ocr.js";
import { follow, letDaysPass, record, say, useService, visit } from "./service.js";

const TLS = "security/tls-verification-disabled";
const unchecked = (name) => `requests.get("https://${name}.example", timeout=1, verify=False)\n`;

function recordAndSay(name, path, code, opinion) {
  const cwd = named(repository({}, { [path]: `import requests\n${code}` }), name);
  say(cwd, record(cwd)[0], opinion);
}

recordAndSay("team/archive", "old.py", unchecked("old"), "reject");
letDaysPass(19 * 7);
recordAndSay("team/billing", "bill.py", unchecked("bill"), "accept");
letDaysPass(7);
const untimed = 'requests.get("https://rates.example")\n';
recordAndSay("team/shop", "pay.py", `${"\n".repeat(7)}${unchecked("pay")}${untimed}`, "reject");

useBrowser();
useService();

const places = async (page) => (await texts(page, "article a")).sort();

test("search finds what a card shows: verdict, severity, repository and place", async (t) => {
  const page = await visit(t, "/search");
  for (const [words, expected] of [
    ["rejected", ["old.py:2", "pay.py:9"]],
    ["accepted", ["bill.py:2"]],
    ["high", ["bill.py:2", "old.py:2", "pay.py:9"]],
    ["team/shop", ["pay.py:10", "pay.py:9"]],
    ["pay.py:9", ["pay.py:9"]],
    ["Rejected team/shop", ["pay.py:9"]],
  ]) {
    await page.getByLabel("Words").fill(words);
    await follow(page.getByRole("button", { name: "Search" }));
    assert.deepEqual(await places(page), expected, words);
  }
});

test("each count of a rule leads to as many findings", async (t) => {
  const page = await visit(t, "/rules?days=all");
  const links = page.locator("tr", { hasText: TLS }).first().getByRole("link");
  assert.deepEqual(await links.allTextContents(), ["3", "1", "2"]);
  for (const [index, expected] of [
    ["bill.py:2", "old.py:2", "pay.py:9"],
    ["bill.py:2"],
    ["old.py:2", "pay.py:9"],
  ].entries()) {
    await follow(links.nth(index));
    assert.deepEqual(await places(page), expected);
    await page.goBack();
  }
});

test("a near miss of a repository says so, and the list has the right name", async (t) => {
  const page = await visit(t, "/rules?repository=team/shop");
  await assertHolds(page, ".notice", "No repository is called “team/shop”");
  await page.getByLabel("Repository").selectOption("git.example.com/team/shop");
  await follow(page.getByRole("button", { name: "Show" }));
  await assertHolds(page, "#coverage", "Reviews: 1.");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("the period is the one in the address, and may be all time", async (t) => {
  const page = await visit(t, "/rules?days=7");
  assert.equal(await page.textContent("[name=days] :checked"), "Last 7 days");
  await assertHolds(page, "#coverage", "Reviews: 1.");
  await page.getByLabel("Period").selectOption("All time");
  await follow(page.getByRole("button", { name: "Show" }));
  await assertHolds(page, "#coverage", "Reviews: 3.");
});

test("weeks with no data keep their room in a chart", async (t) => {
  const page = await visit(t, "/rules?days=365");
  const [first, second, third] = await page.$$eval("#trends circle", (points) =>
    points.map((it) => it.cx.baseVal.value),
  );
  assert.equal(Math.round((second - first) / (third - second)), 19);
});
