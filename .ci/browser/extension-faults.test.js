// What the extension says when the settings, the service or a report are not as they should be.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { assertAccessible, texts } from "./browser.js";
import { keepPicture, launchExtension, waitFor } from "./extension.js";
import { REPOSITORY, startHost } from "./host.js";
import { git, newKey } from "./ocr.js";
import { startRelay } from "./relay.js";
import { push, queueIsEmpty, service, startService, TOKEN } from "./service.js";
import { shopRepository } from "./shop.js";

describe("the extension's faults", () => {
  const [shop, key, otherKey] = [shopRepository(), newKey(), newKey()];
  let host, stopService, relay, browser, connection, tab, panel, panes;

  async function restartService(...flags) {
    await stopService?.();
    stopService = await startService(host.address, "of-the-host", ...flags);
  }

  before(async () => {
    host = await startHost(shop);
    await restartService("--sign", key.file);
    host.pulls.add(1).add(2).add(3);
    await push(1);
    await push(2);
    [relay, browser] = [await startRelay(service.address), await launchExtension()];
    connection = {
      host: host.address,
      service: relay.address,
      token: TOKEN,
      publicKey: key.publicKey,
    };
  });
  after(async () => {
    await stopService?.();
    await browser?.close();
  });

  const pull = (number) => `${host.address}/${REPOSITORY}/pulls/${number}`;

  /** Opens the first pull request in a panel that has not seen it, so that its report is fetched. */
  async function reopen() {
    await tab.bringToFront();
    await tab.goto(pull(1));
    await panel.reload();
  }

  async function assertRefused(...parts) {
    await reopen();
    await waitFor(panel, "header", "Refused", ...parts);
    assert.equal(await panel.locator("iframe").count(), 0);
  }

  test("a connection that cannot work is not kept, and neither is its access", async () => {
    for (const [slip, said] of [
      [{ host: "github.example" }, "An address starts with"],
      [{ host: "https://*.example" }, "An address starts with"],
      [{ token: "令牌" }, "only printable ASCII"],
      [{ token: "a guess" }, "does not accept the token"],
      [{ publicKey: "ssh-ed25519 AAAA" }, "not an Ed25519 public key"],
      [{ publicKey: readFileSync(key.file, "utf8") }, "That is the private key"],
      [{ publicKey: otherKey.publicKey }, "That service signs with the key"],
      [{ host: `${host.address}/below` }, `That service reviews ${host.address},`],
      [{ service: host.address }, "is not an ocr service"],
    ]) {
      const outcome = await browser.connect({ ...connection, ...slip });
      assert.ok(outcome.includes(said), outcome);
      assert.deepEqual(
        [await browser.granted(), await texts(browser.options, "article")],
        [[], []],
      );
    }
    assert.match(await browser.connect(connection), /^Connected/);
    ({ tab, panel, panes } = await browser.openPanel(pull(1)));
    await waitFor(panel, "header", "Current", "Verified");
  });

  test("a report that was changed, stripped or swapped on the way is not shown", async () => {
    const headers = { authorization: `Bearer ${TOKEN}` };
    const get = async (path) => (await fetch(`${service.address}/api/${path}`, { headers })).json();
    const second = await get(`reviews/${(await get(`pull?address=${pull(2)}`)).review.id}`);
    for (const [edit, said] of [
      [
        (report) => ({ ...report, findings: report.findings.slice(1) }),
        "changed after it was signed",
      ],
      [
        (report) => ({ ...report, signature: { ...report.signature, value: "?" } }),
        "changed after",
      ],
      [(report) => ({ ...report, signature: undefined }), "is not signed"],
      [() => second, "of another pull request"],
    ]) {
      relay.edit = (answer) => (answer.manifest ? edit(answer) : answer);
      await assertRefused(said);
    }
    await assertAccessible(panel);
    await keepPicture(panel, "refused");
  });

  test("the signed commit decides whether a report is stale, and then a place opens there", async () => {
    const [head, reviewed] = ["f".repeat(40), git(shop, "rev-parse", "change")];
    relay.edit = (answer) =>
      answer.review ? { ...answer, head, review: { ...answer.review, head } } : answer;
    await reopen();
    await waitFor(panel, "header", "Stale", `is of ${reviewed.slice(0, 8)}`);
    await panes.locator("#follow").click();
    await tab.waitForURL((url) => url.pathname.includes(`/src/commit/${reviewed}/shop/`));
    await waitFor(panes, "#note", "as it was reviewed");
    relay.edit = (answer) => answer;
  });

  test("a pull request that was never reviewed says so, and so does a review that failed", async () => {
    await tab.goto(pull(3));
    await waitFor(panel, "header", "No report", "has not been reviewed", "Review now");
    host.pulls.delete(3);
    await panel.click("#review-now");
    await waitFor(panel, "header", "The last review failed", "HTTP 404");
    host.pulls.add(3);
    await panel.click("#refresh");
    await panel.click("#review-now");
    await waitFor(panel, "header", "Current");
  });

  test("a host that does not answer the service leaves the report unconfirmed", async () => {
    host.pulls.delete(1);
    await reopen();
    await waitFor(panel, "header", "Unconfirmed", "Verified", "could not ask the host");
    host.pulls.add(1);
  });

  test("a service that is down keeps the report and the reason, and text stays text", async () => {
    const reason = "<img src=x onerror=alert(1)> \u202e<b>mock</b>";
    await reopen();
    await panes.getByLabel("Reason").fill(reason);
    await stopService();
    await panes.getByRole("button", { name: "Unclear" }).click();
    await waitFor(panes, "#note", "Not recorded", "does not answer");
    await panel.click("#refresh");
    await waitFor(panel, "header", "Unconfirmed", "does not answer");

    await restartService("--sign", key.file);
    await panes.getByRole("button", { name: "Unclear" }).click();
    await waitFor(panes, ".remarks", reason.replace("\u202e", "‹U+202E›"));
    assert.equal(await panes.locator("img, blockquote b").count(), 0);
    await waitFor(panel, "header", "Current");
    await queueIsEmpty();
  });

  test("another key or none is refused, unless no key is pinned", async () => {
    await restartService("--sign", otherKey.file);
    await assertRefused("another key than the pinned one");
    await restartService();
    await assertRefused("is not signed");
    assert.match(await browser.connect(connection), /signs nothing/);
    assert.match(await browser.connect({ ...connection, publicKey: "" }), /^Connected/);
    await tab.bringToFront();
    await waitFor(panel, "header", "Current", "Not verified");
  });

  test("a token that no longer holds takes the report away", async () => {
    relay.authorization = "Bearer an old one";
    await panel.click("#refresh");
    await waitFor(panel, "header", "does not accept the token");
    assert.equal(await panel.locator("iframe").count(), 0);
  });

  test("access that is withdrawn is told, and removing a host forgets it", async () => {
    const origins = [`${host.address}/*`];
    await browser.options.evaluate((access) => chrome.permissions.remove(access), { origins });
    await waitFor(panel, "#status", "no longer lets this extension reach");
    await browser.options.bringToFront();
    await browser.options.getByRole("button", { name: "Remove" }).click();
    await waitFor(panel, "#status", "Name your code host");
    const stored = await browser.options.evaluate(() => chrome.storage.local.get());
    await waitFor(browser.options, "#connections", "none yet");
    assert.deepEqual([stored, await browser.granted()], [{ connections: [] }, []]);
  });
});
