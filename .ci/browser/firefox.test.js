// The report in Firefox, of a review that had a model and a history.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { pathOf, save } from "./browser.js";
import { startModel } from "./model.js";
import { commit, env, git } from "./ocr.js";
import { database, record, say } from "./service.js";
import { shopRepository } from "./shop.js";

const PROBLEM = "`sort` may name any column, and nothing compares it with a list.";
const CLAIM = {
  rule: "llm/security",
  path: "shop/orders.py",
  line: 13,
  quote: "connection.execute(query, (customer,))",
  problem: PROBLEM,
  asserts: "nothing",
  symbol: "",
};
const ANSWERS = {
  findings: { findings: [CLAIM], lookups: [] },
  suggestions: { suggestions: [] },
  ranks: { ranks: [{ claim: 1, keep: true, severity: "medium" }] },
};

/** The shop's page, after a like finding was accepted in another change and one of its own rejected. */
async function pageWithModelAndHistory() {
  const cwd = shopRepository();
  const find = (findings, rule) => findings.find((it) => it.rule_id.includes(rule));
  say(cwd, find(record(cwd), "tls-verification"), "reject", "The carrier signs it itself.");
  git(cwd, "switch", "--quiet", "--create", "earlier", "main");
  const call = 'requests.get("https://carrier.example.com/zones", timeout=5, verify=False)';
  commit(cwd, { "shop/zones.py": `import requests\n\n\ndef zones():\n    return ${call}\n` });
  say(cwd, find(record(cwd), "tls-verification"), "accept", "It crosses the internet.");
  git(cwd, "switch", "--quiet", "change");

  const model = `--llm --llm-endpoint ${await startModel(ANSWERS)} --llm-model scripted`;
  const flags = [...`review --base main --format html --record ${model}`.split(" "), ...database];
  // The model answers from this process, which therefore must not block.
  return new Promise((resolve, reject) =>
    execFile(process.env.OCR, flags, { cwd, env }, (error, html) =>
      error && error.code !== 1 ? reject(error) : resolve(html),
    ),
  );
}

test("Firefox shows a model's reasoning and the history, and answers keys and clicks", async (t) => {
  const address = save(await pageWithModelAndHistory());
  const executablePath = pathOf("firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  const text = (selector) => page.$eval(selector, (it) => it.textContent);
  const rowsOfPanes = () =>
    page.$$eval(".pane", (all) => new Set(all.map((it) => it.offsetTop)).size);
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(address);
  assert.equal(await rowsOfPanes(), 1);

  await page.click("#impact .symbol");
  assert.equal(await text("#code .target .text"), "def charge(card, cents, currency):");
  await page.keyboard.type("jn");
  assert.equal(await text("#code mark"), "request.args");
  const said = await page.$$eval(".said li > p", (all) => all.map((it) => it.textContent));
  assert.deepEqual(said, [PROBLEM.replaceAll("`", "")]);
  assert.match(await text(".said details p"), /^scripted, unit\/find .* request \w+, answer \w+$/);

  await page.type("#search", "certificate\n");
  await page.reload();
  assert.equal(await text("#count"), "1 of 4");
  assert.match(await text(".dismissal"), /Dismissed by lead.*The carrier signs it itself\./);
  assert.match(await text(".precedents"), /Accepted.*It crosses the internet\..*shop\/zones\.py:5/);

  await page.keyboard.type("l");
  assert.equal(await text("[data-block=precedents] h4"), "相似的历史问题");
  await page.setViewport({ width: 400, height: 800 });
  assert.equal(await rowsOfPanes(), 3);
  assert.ok(await page.$eval("html", (it) => it.scrollWidth <= it.clientWidth));
  assert.deepEqual(faults, []);
});
