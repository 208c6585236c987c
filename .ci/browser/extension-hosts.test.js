// The extension on GitHub's and GitLab's addresses. Their pages here are empty, and the service is a mock.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchExtension, waitFor } from "./extension.js";
import { reviewReport } from "./ocr.js";
import { serve } from "./relay.js";
import { until } from "./service.js";
import { shopRepository } from "./shop.js";

const report = reviewReport(shopRepository(), "--details");
const { head } = report.manifest;

/** Gives the connection to a host below `path`, and the list of the pages that were loaded there. */
async function startPair(kind, path, repository) {
  const loads = [];
  const origin = await serve(
    ({ url }) => (url.includes(repository) && loads.push(url), [200, " "]),
  );
  const inputs = { repository: `127.0.0.1${path}/${repository}`, branch: "#7" };
  const answers = {
    "/api/service": { host: kind, server: origin + path, key: null },
    "/api/pull": { head, is_open: true, review: { id: kind, revision: "1" }, verdicts: [] },
    [`/api/reviews/${kind}`]: { ...report, manifest: { ...report.manifest, inputs } },
  };
  const service = await serve(({ url }) => [200, JSON.stringify(answers[url.split("?")[0]])]);
  return { host: origin + path, service, loads };
}

describe("with only the page's address", () => {
  let browser, github, gitlab, tab, panel, panes;

  before(async () => {
    browser = await launchExtension();
    github = await startPair("github", "", "team/shop");
    gitlab = await startPair("gitlab", "/lab", "team/retail/shop");
    for (const pair of [github, gitlab]) assert.match(await browser.connect(pair), /^Connected/);
    ({ tab, panel, panes } = await browser.openPanel(`${github.host}/team/shop`));
  });
  after(() => browser?.close());

  async function follow(place, anchor) {
    await panes.locator("#list .row", { hasText: place }).click();
    await panes.locator("#follow").click();
    await until(anchor, () => anchor.test(tab.url()));
  }

  test("on GitHub, it notices a move within the page, and leads to lines without a reload", async () => {
    await waitFor(panel, "#status", github.host, gitlab.host);
    await tab.evaluate(() => window.history.pushState(null, "", "/team/shop/pull/7"));
    await waitFor(panel, "header", "Current");
    await follow("orders.py:13", /\/pull\/7\/files#diff-\w{64}R13$/);
    await follow("shipping.py:17", /\/pull\/7\/files#diff-\w{64}R17$/);
    assert.deepEqual(github.loads, ["/team/shop", "/team/shop/pull/7/files"]);
  });

  test("on GitLab, below a path and in a nested group, each line loads the diff", async () => {
    await tab.goto(`${gitlab.host}/team/retail/shop/-/merge_requests/7`);
    await waitFor(panes, "#subject", "lab/team/retail/shop · #7");
    await follow("orders.py:13", /\/-\/merge_requests\/7\/diffs#\w{40}_13_13$/);
    await follow("shipping.py:17", /\/-\/merge_requests\/7\/diffs#\w{40}_8_17$/);
    await until(
      "a second load",
      () => gitlab.loads.filter((url) => url.endsWith("/diffs")).length === 2,
    );
    assert.match(tab.url(), /_8_17$/);
  });
});
