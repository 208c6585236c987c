// The dashboard of a real `ocr serve`, over a history that `ocr review --record` made.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { assertAccessible, assertHolds, open, texts, useBrowser } from "./browser.js";
import { newFolder, ocr, repository, reviewReport } from "./ocr.js";
import { shopRepository } from "./shop.js";

const TOKEN = "of-the-dashboard";
const MARKUP = "<img src=x onerror=alert(1)>";
const database = ["--database", join(newFolder(), "history.db")];
const host = createServer((_, response) => response.writeHead(404).end());
let service, address;

useBrowser();
before(async () => {
  const calls = [1, 2, 3, 4].map(
    (it) => `requests.get("${it}${MARKUP}", timeout=1, verify=False)\n`,
  );
  const cwd = repository({}, { "内网.py": `import requests\n${calls.join("")}` });
  reviewReport(cwd, "--record", ...database).findings.forEach(({ fingerprint }, index) => {
    const said = index ? ["reject", "--reason", `测试服务器 ${MARKUP}`] : ["accept"];
    ocr(["feedback", fingerprint, ...said, "--by", "lead", ...database], { cwd });
  });
  reviewReport(shopRepository(), "--record", "--details", ...database);

  await once(host.listen(0, "127.0.0.1"), "listening");
  const flags = `serve --host gitea --server http://127.0.0.1:${host.address().port} --listen 127.0.0.1:0 --min-feedback 4`;
  const env = {
    HOME: newFolder(),
    OCR_WEBHOOK_SECRET: "a",
    OCR_FORGE_TOKEN: "b",
    OCR_DASHBOARD_TOKEN: TOKEN,
  };
  service = spawn(process.env.OCR, [...flags.split(" "), ...database], { env });
  const [line] = await once(createInterface(service.stderr), "line");
  address = `http://${JSON.parse(line).address}`;
});
after(() => {
  service?.kill();
  host.close();
});

function visit(t, path, options) {
  const httpCredentials = { username: "", password: TOKEN };
  return open(t, address + path, { allow: [address], httpCredentials, ...options });
}

test("a review opens with its three panes, and takes feedback", async (t) => {
  const page = await visit(t, "/");
  assert.deepEqual(await texts(page, "tbody td:nth-child(4)"), ["4", "4"]);
  await page.locator("tbody a").first().click();
  const report = page.frameLocator("iframe");
  await report.locator("#finding-0").waitFor();
  assert.equal(await report.locator(".pane").count(), 3);

  const finding = page.locator("article", { hasText: "sql-injection" });
  await finding.getByLabel("Reason").fill("The column is checked upstream.");
  await finding.getByRole("button", { name: "Reject" }).click();
  await assertHolds(
    page,
    "article:target",
    "rejected",
    "the dashboard: reject",
    "checked upstream",
  );
});

test("search finds Chinese, and shows markup as text", async (t) => {
  const page = await visit(t, "/search");
  await page.getByLabel("Words").fill(`服务器 ${MARKUP}`);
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

test("each page is accessible in light and dark, and fits a phone", async (t) => {
  for (const path of ["/", "/search", "/rules", "/jobs"]) {
    for (const colorScheme of ["light", "dark"]) {
      const page = await visit(t, path, { colorScheme, viewport: { width: 400, height: 800 } });
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400, path);
    }
  }
});

test("without the token there is no page", async () => {
  assert.equal((await fetch(address)).status, 401);
});
