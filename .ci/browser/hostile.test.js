// Whatever a repository or a model wrote stays text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHolds, open, press, save, texts, useBrowser } from "./browser.js";
import { render, renderWith, repository, reviewPage } from "./ocr.js";
import { shopReport } from "./shop.js";

useBrowser();
const MARKUP = "</script><!--<script>window.ran=1</script><img src=x onerror=window.ran=1>";

async function assertInert(page) {
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.equal(await page.locator("img, [onerror]").count(), 0);
  assert.equal(await page.locator("script").count(), 2);
}

test("code, paths and messages stay text, and hidden characters show", async (t) => {
  const path = `<img src=x onerror=window.ran=1>"'&amp;.py`;
  const call = `note("😀 ${MARKUP}")`;
  const rule = {
    id: "team/note",
    severity: "high",
    message: "$TEXT",
    match: { code: "note($TEXT)" },
  };
  const cwd = repository(
    { ".ocr/rules/note.yaml": JSON.stringify({ ...rule, languages: ["python"] }) },
    { [path]: `é = ${call}\nrole = "user\u202e\u001b[31m"\n` },
  );
  const page = await open(t, save(reviewPage(cwd, "--no-builtin-rules")));
  assert.equal(await page.textContent("#file option:checked"), path);
  assert.equal(await page.textContent("#code mark"), call);
  await assertHolds(page, "#evidence h3", "</script><!--<script>");
  assert.deepEqual(await texts(page, "#code .invisible"), ["‹U+202E›", "‹U+001B›"]);
  await assertInert(page);
});

test("every free text of a report stays text, a model's too", async (t) => {
  const free =
    /^(message|suggestion|detail|title|description|owner|author|subject|reason|name|path|(old|new)_(path|signature)|ast_path|fingerprint|reported|not_reported)$/;
  const report = JSON.parse(JSON.stringify(shopReport()), (key, value) =>
    typeof value === "string" && free.test(key) ? `${value}${MARKUP}` : value,
  );
  const past = { rule_id: MARKUP, path: MARKUP, line: 1, message: MARKUP, outcome: "rejected" };
  const fields = {
    precedents: [{ ...past, reason: MARKUP, date: MARKUP }],
    dismissal: { by: MARKUP, reason: MARKUP, lifts_gate: true },
  };
  const page = await open(t, save(renderWith(report, [fields])));
  await assertHolds(page, ".precedents", MARKUP);
  await assertHolds(page, ".dismissal", MARKUP);
  for (let left = report.findings.length; left > 0; left--) {
    for (const part of ["#subject", "#evidence h3", "#rule h3", "#impact"]) {
      await assertHolds(page, part, MARKUP);
    }
    await assertInert(page);
    await press(page, "j");
  }
  await press(page, "k", "k");
  await assertHolds(page, ".said", MARKUP);
  await page.click("#notice-addedSuppressions");
  await assertHolds(page, "#dialog", MARKUP);
  await assertInert(page);
});

test("only a rule's web references are links, and no Markdown is read", async (t) => {
  const report = shopReport();
  const [finding] = report.findings;
  const markdown = "![a](https://example.com/a.png) [b](https://example.com/b)";
  const references = ["https://example.com/guide", "javascript:window.ran=1", "data:text/html,x"];
  finding.evidence.push({ source: "llm", detail: markdown });
  report.rules.find((it) => it.id === finding.rule_id).references = references;
  const page = await open(t, save(render(report)));
  await assertHolds(page, ".said", markdown);
  assert.deepEqual(await texts(page, "[data-block=references] li"), references);
  assert.deepEqual(await texts(page, "a"), [references[0]]);
});
