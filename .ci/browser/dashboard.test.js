// The dashboard of a real `ocr serve`, over a history that `ocr review --record` made.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertHolds, PHONE, texts, useBrowser } from "./browser.js";
import { commit, git, ocr, repository } from "./ocr.js";
import { database, record, say, service, useService, visit } from "./service.js";
import { shopRepository } from "./shop.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const calls = [1, 2, 3, 4].map((it) => `requests.get("${it}${MARKUP}", timeout=1, verify=False)\n`);
const cwd = repository({}, { "内网.py": `import requests\n${calls.join("")}` });
const [first, ...others] = record(cwd);
say(cwd, first, "accept");
others.forEach((it) => say(cwd, it, "reject", `测试服务器 ${MARKUP}`));
record(shopRepository(), "--details");

const growing = repository({}, {});
git(growing, "switch", "--quiet", "main");
for (const count of [1, 2, 3, 4, 5]) {
  const code = `def pay(${[..."abcde"].slice(0, count).join(", ")}):\n    return ${count}\n`;
  commit(growing, { [`${MARKUP}/pay.py`]: code }, "Fix the total");
}
ocr(["stats", "--trends", "--days", "36500", ...database], { cwd: growing });

useBrowser();
useService();

test("a review opens with its three panes, and takes feedback", async (t) => {
  const page = await visit(t, "/");
  assert.deepEqual(await texts(page, "tbody td:nth-child(4)"), ["4", "4"]);
  await page.locator("tbody a").first().click();
  const report = page.frameLocator("iframe");
  await report.locator("#finding-0").waitFor();
  assert.equal(await report.locator(".pane").count(), 3);

  const finding = page.locator("article", { hasText: "sql-injection" });
  await finding.getByLabel("Your name").fill("Ada");
  await finding.getByLabel("Reason").fill("The column is checked upstream.");
  await finding.getByRole("button", { name: "Reject" }).click();
  await assertHolds(page, "article:target", "rejected", "Ada: reject", "checked upstream");
});

test("search finds Chinese, and shows markup as text", async (t) => {
  const page = await visit(t, "/search");
  await page.getByLabel("Words").fill(`试服务器 ${MARKUP}`);
  await page.getByRole("button", { name: "Search" }).click();
  await page.waitForURL(/q=/);
  assert.deepEqual(await texts(page, "article .badge:nth-child(2)"), Array(3).fill("rejected"));
  await assertHolds(page, "article:first-of-type pre", MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});

test("the rules have their languages, trends and standing", async (t) => {
  const page = await visit(t, "/rules");
  await assertHolds(page, "#languages", "python", "security/tls-verification-disabled5");
  assert.match(await page.locator("#trends svg").first().getAttribute("aria-label"), /: 75%$/);
  await assertHolds(page, "main", "needs review", "内网.py", "测试服务器");
});

test("trends are charted by folder and week", async (t) => {
  await assertHolds(await visit(t, "/trends"), ".empty", "No trend in this period");
  const page = await visit(t, "/trends?days=all");
  assert.deepEqual((await texts(page, "tbody td")).slice(1), [MARKUP, "2", "1", "0"]);
  assert.equal(await page.locator("#folders svg").getAttribute("aria-label"), "2026-03-02: 3");
  const [lower, upper] = await Promise.all(
    ["growth", "fixes"].map((kind) => page.locator(`rect.${kind}`).boundingBox()),
  );
  assert.ok(upper.y < lower.y && Math.round(lower.height / upper.height) === 2);
  assert.equal(await page.locator("img").count(), 0);
});

test("each page is accessible in light and dark, and fits a phone", async (t) => {
  for (const path of ["/", "/search", "/rules", "/trends?days=all", "/jobs"]) {
    for (const colorScheme of ["light", "dark"]) {
      const page = await visit(t, path, { colorScheme, viewport: PHONE });
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400, path);
    }
  }
});

test("without the token there is no page", async () => {
  assert.equal((await fetch(service.address)).status, 401);
});

test("a period that is no number is refused in plain words", async (t) => {
  const page = await visit(t, "/rules?days=abc", { status: 400 });
  await assertHolds(page, "main", "days must be a number of days, such as 30, or all.");
});

test("an unknown path says so, and leads to the reviews", async (t) => {
  const page = await visit(t, "/reveiws", { status: 404 });
  await assertHolds(page, "main", "There is no page at this address.");
  assert.equal(await page.getAttribute("main a", "href"), "/");
});
