// A flow can be followed from its first step to its last, however long it or its lines are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInSight, open, PHONE, press, save, texts, useBrowser } from "./browser.js";
import { render, repository, reviewPage, reviewReport, times } from "./ocr.js";
import { marked } from "./pane.js";

useBrowser();

/** A change that adds a handler, in which `body` makes `command` of the request. */
function handler(body) {
  const lines = [...body, "os.system(command)"].map((it) => `    ${it}\n`).join("");
  const head = "import os\n\nfrom flask import Flask, request\n\napp = Flask(__name__)\n\n\n";
  return repository({}, { "tools/run.py": `${head}@app.get("/run")\ndef run():\n${lines}` });
}

const chain = (length) =>
  handler([
    'v0 = request.args["name"]',
    ...times(length, (n) => `v${n + 1} = v${n} + "-"`),
    `command = v${length}`,
  ]);

test("a flow that is too long says where it leaves steps out", async (t) => {
  const page = await open(t, save(reviewPage(chain(70))));
  const steps = await texts(page, ".flow .what > :first-child");
  assert.match(steps[0], /comes from request\.args/);
  assert.match(steps.at(-1), /reaches os\.system/);
  const lines = (await texts(page, ".flow .where")).map((it) => Number(it.split(":")[1]));
  const beforeGaps = steps.filter((_, index) => lines[index + 1] > lines[index] + 1);
  assert.equal(beforeGaps.length, 1);
  assert.match(beforeGaps[0], /the next steps are left out/);
});

test("steps before and past column 400 are in sight, even on a phone", async (t) => {
  const cwd = handler([`command = "${"wide ".repeat(120)}" + request.args["name"]`]);
  const page = await open(t, save(reviewPage(cwd)), { viewport: PHONE });
  for (const code of ["request.args", "command"]) {
    await press(page, "n");
    assert.deepEqual(await texts(page, "#code mark"), [code]);
    await assertInSight(page.locator("#code mark").first());
    await assertInSight(page.locator("#code .step-note code"));
  }
  assert.equal((await texts(page, ".flow .excerpt"))[0], '…request.args["name"]');
});

test("on a phone, each step's text and code are in sight after n", async (t) => {
  const report = reviewReport(chain(20), "--details");
  const page = await open(t, save(render(report)), { viewport: PHONE });
  const { flow } = report.findings[0];
  assert.ok(flow.length > 20);
  for (const { message } of flow) {
    await press(page, "n");
    const note = page.locator("#code").getByText(message.replaceAll("`", ""), { exact: true });
    assert.equal(await note.count(), 1, message);
    await assertInSight(note);
    await assertInSight(page.locator("#code mark"));
  }
  assert.match(await marked(page), /command/);
});
