// However much the history holds, all of it can be reached.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInSight, PHONE, texts, useBrowser } from "./browser.js";
import { named, repository, times } from "./ocr.js";
import { copyReviews, follow, record, useService, visit } from "./service.js";

const RULE = `id: team/old-call
languages: [python]
severity: low
message: "$N is passed to the old call"
match:
  code: old_call($N)
`;
const HANDLER = `import os
from flask import request

def run():
    os.system(request.args["command"])
`;
record(named(repository({}, { "a.py": "A = 1\n" }), "team/docs"));
copyReviews(110);
const calls = times(230, (n) => `def step_${n}():\n    return old_call(${n})\n`).join("");
const change = {
  "a.py": `${calls}def old_call(n):\n    return n\n`,
  "z.py": "\n".repeat(500) + HANDLER,
};
record(named(repository({ ".ocr/rules/old.yaml": RULE }, change), "team/shop"), "--details");

useBrowser();
useService();

/** What matches on this page, and on each that follows. */
async function onAllPages(page, selector) {
  const found = await texts(page, selector);
  const next = page.getByRole("link", { name: "Next" });
  if (!(await next.count())) return found;
  await follow(next);
  return [...found, ...(await onAllPages(page, selector))];
}

async function openReview(t) {
  const page = await visit(t, "/");
  await follow(page.getByRole("link", { name: "team/shop" }));
  return page;
}

test("a review's 231 findings are all on its pages, the critical one first", async (t) => {
  const page = await openReview(t);
  const places = await onAllPages(page, "article a");
  assert.deepEqual([places[0], places.length, new Set(places).size], ["z.py:505", 231, 231]);
  await follow(page.getByRole("link", { name: "Previous" }));
  assert.deepEqual(await texts(page, "article a"), places.slice(150, 200));
});

test("a review's findings can be filtered, and the next page keeps the filter", async (t) => {
  const page = await openReview(t);
  await page.getByLabel("Severity").selectOption("critical");
  await follow(page.getByRole("button", { name: "Search" }));
  assert.deepEqual(await texts(page, "article a"), ["z.py:505"]);
  await page.getByLabel("Severity").selectOption("low");
  await follow(page.getByRole("button", { name: "Search" }));
  await follow(page.getByRole("link", { name: "Next" }));
  assert.equal(await page.getByLabel("Severity").inputValue(), "low");
  assert.equal((await texts(page, "article a"))[0], "a.py:102");
  await follow(page.getByRole("link", { name: "Previous" }));
  assert.equal(await page.locator("iframe").count(), 1);
});

test("the list of reviews goes on past 100, and can be filtered", async (t) => {
  const page = await visit(t, "/");
  assert.equal(new Set(await onAllPages(page, "tbody a")).size, 112);
  await page.getByLabel("Repository").selectOption("git.example.com/team/shop");
  await follow(page.getByRole("button", { name: "Search" }));
  assert.deepEqual(await texts(page, "tbody td:nth-child(4)"), ["231"]);
  await page.getByLabel("Repository").selectOption("");
  await page.getByLabel("Words").fill("copy-107");
  await follow(page.getByRole("button", { name: "Search" }));
  assert.deepEqual(await texts(page, "tbody a"), ["git.example.com/team/docs, copy-107"]);
});

test("on a phone, a review's count of findings and its time are in sight", async (t) => {
  const page = await visit(t, "/", { viewport: PHONE });
  await assertInSight(page.getByRole("cell", { name: "231", exact: true }));
  await assertInSight(page.locator("tbody time").first());
});
