// The extension beside a pull request of a real Gitea, with a real `ocr serve` and its webhooks.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertAccessible, assertInSight, press, texts } from "./browser.js";
import { frameOf, keepPicture, launchExtension, waitFor } from "./extension.js";
import { startGitea } from "./gitea.js";
import { commit, git, newKey, ocr, repository } from "./ocr.js";
import { database, service, startService, TOKEN, until } from "./service.js";
import { shopRepository } from "./shop.js";

const REASON = "The carrier signs its own certificate.";
const UNCHECKED = 'requests.get("https://carrier.example.com/zones", timeout=5, verify=False)';

describe("beside Gitea", () => {
  const [shop, key] = [shopRepository(), newKey()];
  let gitea, stopService, browser, pull, tab, panel, panes;

  before(async () => {
    gitea = await startGitea();
    stopService = await startService(gitea.url, gitea.tokens.bot, "--sign", key.file);
    browser = await launchExtension();
    pull = await gitea.openPull("Shop", shop);
  });
  after(async () => {
    await Promise.all([stopService?.(), gitea?.stop()]);
    await browser?.close();
  });

  const head = () => git(shop, "rev-parse", "change");
  const choose = (place) => panes.locator("#list .row", { hasText: place }).click();
  const history = (words) =>
    JSON.parse(ocr(["history", "search", words, "--all", "--format", "json", ...database]));

  /** Waits until the line with this code is marked, in the diff or in a file, and is in the window. */
  async function assertMarked(code) {
    const line = tab.locator("tr[data-ocr-line], tr.active").filter({ hasText: code }).first();
    await line.waitFor();
    await until("the scroll", () =>
      line.evaluate((row) => {
        const { top, bottom } = row.getBoundingClientRect();
        return top >= 0 && bottom > top && bottom <= window.innerHeight;
      }),
    );
  }

  test("it has no host until the user names one, and then only that and the service", async () => {
    assert.deepEqual(await browser.granted(), []);
    ({ tab, panel, panes } = await browser.openPanel(pull.address));
    await waitFor(panel, "#status", "Name your code host");
    const connection = { host: `${gitea.url}/`, service: service.address, token: TOKEN };
    assert.match(await browser.connect({ ...connection, publicKey: key.publicKey }), /^Connected/);
    assert.deepEqual(await browser.granted(), [`${gitea.url}/*`, `${service.address}/*`].sort());
    await assertAccessible(browser.options);
    await keepPicture(browser.options, "settings");
    await waitFor(panel, "#status", `Open a pull request on ${gitea.url}.`);
    await tab.bringToFront();
    await waitFor(panel, "header", "Current", "Verified", head().slice(0, 8));
  });

  test("a finding is opened, followed and rejected, and the rejection is in the history", async () => {
    await choose("shipping.py:17");
    await waitFor(
      panes,
      "#evidence",
      "security/tls-verification-disabled",
      "Leave verification on",
    );
    await waitFor(panes, "#rule", "CWE-295");
    assert.match(await panes.locator("h1").textContent(), /\/shop · #1 · \w{8} against \w{8}$/);
    await waitFor(panes, "#brief", "now takes currency");
    for (const part of ["#list [aria-selected=true]", "#follow", ".opinions"]) {
      await assertInSight(panes.locator(part));
    }

    await panes.getByRole("button", { name: "Show in the diff" }).click();
    await assertMarked("carrier.example.com/rates");
    assert.match(tab.url(), /\/pulls\/1\/files#diff-\w{40}$/);

    await panes.getByLabel("Reason").fill(REASON);
    await panes.getByRole("button", { name: "Reject" }).click();
    await waitFor(panes, ".remarks", "Rejected", "Ada", REASON);
    const [entry, ...others] = history("rejected");
    assert.deepEqual(
      [entry.path, entry.line, entry.change, others],
      ["shop/shipping.py", 17, pull.address, []],
    );
    const [{ by, opinion, reason, is_independent }] = entry.feedback;
    assert.deepEqual([by, opinion, reason, is_independent], ["Ada", "reject", REASON, false]);

    // The service signs the report again with the dismissal, and the panes take that in place.
    await waitFor(panes, "#evidence", "Dismissed by Ada");
    assert.equal(await panes.locator(":focus").textContent(), "Reject");
    await assertInSight(panes.locator(".opinions"));
    await keepPicture(panel, "rejected");
  });

  test("the keyboard follows a flow, gives a verdict and takes it back", async () => {
    await choose("orders.py:13");
    await press(panel, "o");
    await assertMarked("connection.execute");
    await press(panel, "n");
    await assertMarked('request.args.get("sort"');
    await press(panel, "r", "j", "o", "t", "Tab", "Enter");
    await waitFor(panes, ".remarks", "Accepted", "jot");
    await waitFor(panes, "#list [aria-selected=true]", "Accepted", "orders.py:13");
    await press(panel, "Tab", "Tab", "Tab", "Enter");
    await panes.locator(".remarks").waitFor({ state: "detached" });
    assert.deepEqual(
      history("orders.py:13")[0].log.map(({ opinion }) => opinion),
      ["accept", "withdraw"],
    );
  });

  test("a finding outside the diff leads to its cause, and its own place to its file", async () => {
    await choose("checkout.py:5");
    await panes.locator("#follow").click();
    await waitFor(panes, "#note", "outside the diff", "shop/payments.py:6");
    await assertMarked("def charge(card, cents, currency)");
    await panes.locator("#evidence dd").getByRole("button", { name: "shop/checkout.py:5" }).click();
    await assertMarked("receipt = charge(");
    assert.ok(tab.url().includes(`/src/commit/${head()}/shop/checkout.py`), tab.url());
    await assertInSight(panes.locator("#follow"));
    await tab.goto(`${gitea.url}/owner/Shop`);
    await waitFor(panel, "#status", "Open a pull request");
    await tab.goto(pull.address.toLowerCase());
    await waitFor(panes, "#list [aria-selected=true]", "checkout.py:5");
  });

  test("a line is found in a split diff and in a folded file, and one that is absent is told", async () => {
    await tab.goto(`${pull.address}/files?style=split`);
    await tab.evaluate(() => window.history.replaceState(null, "", "files"));
    const file = tab.locator(".diff-file-box", { hasText: "fetch_once(parcel.url)" });
    await file.locator(".fold-file").click();
    await choose("shipping.py:7");
    await panes.locator("#follow").click();
    await assertMarked("fetch_once(parcel.url)");
    assert.equal(await file.locator(".code-diff-split").count(), 1);

    await file.locator("table").evaluate((table) => table.remove());
    await panes.locator("#follow").click();
    await waitFor(panes, "#note", "does not show that line");
    await choose("checkout.py:5");
  });

  test("the host's page gets neither the token nor the report, and the panes no token", async () => {
    const headers = [];
    tab.on("request", (request) => headers.push(request.allHeaders().catch(() => ({}))));
    await tab.goto(`${pull.address}/commits`);
    await waitFor(panel, "header", "Current");
    const seen = await tab.evaluate(
      async (id) => ({
        text: JSON.stringify([
          document.documentElement.outerHTML,
          document.cookie,
          { ...window.localStorage },
        ]),
        frames: window.length,
        isReachable: await fetch(`chrome-extension://${id}/panel.html`).then(
          () => true,
          () => false,
        ),
      }),
      browser.id,
    );
    assert.deepEqual([seen.frames, seen.isReachable], [0, false]);
    const all = seen.text + JSON.stringify(await Promise.all(headers));
    assert.ok(headers.length > 0 && !all.includes(TOKEN) && !all.includes("sql-injection"));
    const askFromThePage = async () => {
      const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
      const func = () => chrome.storage.local.get().then(JSON.stringify, () => "refused");
      return (await chrome.scripting.executeScript({ target: { tabId: id }, func }))[0].result;
    };
    assert.equal(await panel.evaluate(askFromThePage), "refused");
    const frame = await frameOf(panel);
    const inside = await frame.evaluate(() => [window.origin, typeof window.chrome?.storage]);
    assert.deepEqual(inside, ["null", "undefined"]);
    assert.ok(!(await frame.content()).includes(TOKEN));
  });

  test("a push whose webhook is missed makes the report stale, until a review is asked for", async () => {
    await tab.goto(`${pull.address}/files`);
    const reviewed = head();
    await pull.setHook(false);
    commit(shop, { "shop/zones.py": `import requests\n\n${UNCHECKED}\n` });
    await pull.push();
    await panel.click("#refresh");
    const said = [reviewed.slice(0, 8), head().slice(0, 8), "A webhook may have been missed"];
    await waitFor(panel, "header", "Stale", ...said);
    await keepPicture(panel, "stale");

    await panel.click("#review-now");
    await waitFor(panel, "header", "Current", head().slice(0, 8));
    await waitFor(panes, "#list [aria-selected=true]", "checkout.py:5");
    await choose("zones.py:3");
    // The tab still shows the diff from before the push.
    await panes.locator("#follow").click();
    await assertMarked("carrier.example.com/zones");

    await tab.goto(`${pull.address}/commits/${reviewed}`);
    await waitFor(panel, "#status", `This page shows ${reviewed.slice(0, 8)}`);
  });

  test("a window of its own has the three panes side by side, and still leads the tab", async () => {
    await tab.goto(pull.address);
    await panel.click("#own-window");
    await until("the window", () =>
      browser.context.pages().some((page) => page.url().includes("?tab=")),
    );
    const wide = browser.context.pages().find((page) => page.url().includes("?tab="));
    await wide.setViewportSize({ width: 1440, height: 860 });
    const frame = await frameOf(wide);
    await frame.locator("#list .row", { hasText: "orders.py:13" }).click();
    for (const part of ["#list", "#follow", "#rule h3"]) await assertInSight(frame.locator(part));
    await frame.click("#follow");
    await assertMarked("connection.execute");
    await keepPicture(wide, "wide");
    await wide.close();
  });

  test("it is accessible in both themes and languages, which hold for the whole extension", async () => {
    const frame = await frameOf(panel);
    for (const page of [panel, frame]) await assertAccessible(page);
    await frame.click("#theme");
    await frame.click("#language");
    await waitFor(panel, "header", "最新", "签名有效");
    await waitFor(panes, "#evidence", "在差异中查看", "驳回");
    assert.equal(await panel.getAttribute("html", "data-theme"), "dark");
    for (const page of [panel, frame]) await assertAccessible(page);
    const overflows = () => document.documentElement.scrollWidth > window.innerWidth;
    assert.deepEqual(
      [await panel.evaluate(overflows), await frame.evaluate(overflows)],
      [false, false],
    );
    await keepPicture(panel, "dark-chinese");
    await browser.options.selectOption("#language", "en");
    await waitFor(panes, "#evidence", "Show in the diff");
  });

  test("a repository without a webhook is said to be unknown", async () => {
    const other = await gitea.openPull("other", repository({}, { "a.py": "pass\n" }), {
      isHooked: false,
    });
    await tab.bringToFront();
    await tab.goto(other.address);
    await waitFor(panel, "header", "No report", "has had no pull request of this repository");
    assert.deepEqual(await texts(panel, "iframe"), []);
  });

  test("a like finding of another pull request has the rejection as its precedent", async () => {
    const code = `import requests\n\n\ndef zones():\n    return ${UNCHECKED}\n`;
    git(shop, "switch", "--quiet", "--create", "carriers", "main");
    commit(shop, { "shop/carriers.py": code });
    await pull.setHook(true);
    await tab.goto(await pull.openAnother("carriers"));
    await waitFor(panes, ".precedents", "Rejected", REASON, "shop/shipping.py:17");
  });
});
