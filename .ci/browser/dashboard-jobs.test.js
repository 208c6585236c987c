// The page of jobs, for deliveries that a real service works on. Each test has its own pull requests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertHolds, assertInSight, PHONE, useBrowser } from "./browser.js";
import { commit, repository } from "./ocr.js";
import { follow, push, queueIsEmpty, service, useService, visit } from "./service.js";

const CODE = 'import requests\n\nrequests.get("https://a.example", timeout=1, verify=False)\n';
const cwd = repository({ ".ocr/config.yaml": "mode: strict\n" }, { "pay.py": CODE });

useBrowser();
useService(cwd);

const pull = (number) => `${service.host.address}/team/shop/pulls/${number}`;
const cardsOf = (page, number) => page.locator(`article:has(a[href="${pull(number)}"])`);
const statesOf = (page, number) => cardsOf(page, number).locator(".badge").allTextContents();

test("a job that is done has its times, its outcome and links", async (t) => {
  service.host.pulls.add(1);
  await push(1);
  const page = await visit(t, "/jobs");
  assert.deepEqual(await statesOf(page, 1), ["done"]);
  const text = await cardsOf(page, 1).textContent();
  assert.match(text, /Received \d{4}-\d\d-\d\d \d\d:\d\d · ended \d{4}-\d\d-\d\d \d\d:\d\d UTC/);
  assert.match(text, /1 new, 0 edited/);
  await follow(cardsOf(page, 1).getByRole("link", { name: "Its review" }));
  await assertHolds(page, "h1", "team/shop #1");
  await assertHolds(page.frameLocator("iframe"), "h1", "team/shop · #1");
});

test("a refused commit status shows on its job", async (t) => {
  service.host.pulls.add(2);
  service.host.refusesStatus = true;
  await push(2).finally(() => (service.host.refusesStatus = false));
  const page = await visit(t, "/jobs");
  assert.deepEqual(await statesOf(page, 2), ["done in part"]);
  assert.match(await cardsOf(page, 2).textContent(), /cannot set the commit's status/);
});

test("a dead job names the host, and can be dismissed on a phone", async (t) => {
  await push(3);
  const page = await visit(t, "/jobs", { viewport: PHONE });
  await assertHolds(cardsOf(page, 3), "pre", service.host.address, "404");
  await assertInSight(cardsOf(page, 3).getByRole("button", { name: "Retry" }));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await assertAccessible(page);
  await follow(cardsOf(page, 3).getByRole("button", { name: "Dismiss" }));
  assert.deepEqual(await statesOf(page, 3), ["dismissed"]);
});

test("a dead job is superseded once a later push is reviewed", async (t) => {
  await push(4);
  service.host.pulls.add(4);
  commit(cwd, { "README.md": "The shop.\n" });
  await push(4);
  assert.deepEqual(await statesOf(await visit(t, "/jobs"), 4), ["done", "superseded"]);
});

test("Retry all runs each dead job again", async (t) => {
  await push(5, 6);
  const page = await visit(t, "/jobs");
  const states = async () => [...(await statesOf(page, 5)), ...(await statesOf(page, 6))];
  assert.deepEqual(await states(), ["dead", "dead"]);
  service.host.pulls.add(5).add(6);
  await follow(page.getByRole("button", { name: "Retry all" }));
  await queueIsEmpty();
  await page.reload();
  assert.deepEqual(await states(), ["done", "done"]);
});
