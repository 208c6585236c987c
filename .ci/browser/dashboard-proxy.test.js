// The service with its token, behind a proxy with TLS.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertHolds, texts, useBrowser } from "./browser.js";
import { startProxy } from "./proxy.js";
import { delivery, follow, queueIsEmpty, record, service, useService, visit } from "./service.js";
import { shopRepository } from "./shop.js";

const shop = shopRepository();
record(shop, "--details");

describe("behind nginx", () => {
  let proxy;
  useBrowser();
  useService(shop);
  before(async () => (proxy = await startProxy(service.address)));
  after(() => proxy?.stop());

  const signIn = (t, path, options) =>
    visit(t, path, { address: proxy.address, as: "Ada", ignoreHTTPSErrors: true, ...options });

  test("a visitor signs in, reads the embedded report and gives feedback", async (t) => {
    const page = await signIn(t, "/");
    await follow(page.locator("tbody a"));
    const [review, report] = [page.url(), page.frameLocator("iframe")];
    await report.locator("#finding-1").click();
    await assertHolds(report, "#code mark", "connection.execute");

    const card = page.locator("article", { hasText: "sql-injection" });
    assert.equal(await card.getByLabel("Your name").inputValue(), "Ada");
    await card.getByLabel("Your name").fill("Ada L.");
    await follow(card.getByRole("button", { name: "Accept" }));
    assert.ok(page.url().startsWith(`${review}#f`), page.url());
    await assertHolds(page, "article:target", "accepted", "Ada L.: accept");
    const [{ name, secure, httpOnly }] = await page.context().cookies();
    assert.deepEqual([name, secure, httpOnly], ["ocr_name", true, true]);
    await follow(page.getByRole("link", { name: "Findings" }));
    assert.equal(await page.getByLabel("Your name").first().inputValue(), "Ada L.");
  });

  test("a delivery of 2 MB needs no token, and Retry runs its dead job", async (t) => {
    assert.equal((await proxy.send("/webhook", delivery(1, "x".repeat(2e6)))).statusCode, 202);
    await queueIsEmpty();
    const page = await signIn(t, "/jobs");
    service.host.pulls.add(1);
    await follow(page.locator("#dead article").getByRole("button", { name: "Retry" }));
    assert.equal(page.url(), `${proxy.address}/jobs`);
    await queueIsEmpty();
    await page.reload();
    assert.deepEqual(await texts(page, "article .badge"), ["done"]);
  });

  test("without the token, all but the health check is refused", async (t) => {
    const httpCredentials = { username: "Ada", password: "a guess" };
    const page = await signIn(t, "/", { httpCredentials, status: 401 });
    await assertHolds(page, "body", "the dashboard's token as the password");
    for (const [method, path] of [
      ["GET", "/search"],
      ["GET", "/metrics"],
      ["POST", "/jobs/retry"],
    ]) {
      const { statusCode, headers } = await proxy.send(path, { method });
      assert.equal(statusCode, 401, path);
      assert.match(headers["www-authenticate"], /^Basic /);
    }
    assert.equal((await proxy.send("/healthz")).statusCode, 200);
  });
});
