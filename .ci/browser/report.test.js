// What the report's page shows, and how it answers the mouse and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertHolds, open, press, save, texts, useBrowser } from "./browser.js";
import { render, repository, reviewPage, reviewReport, renderWith } from "./ocr.js";
import { listed, marked, selected, shownFile } from "./pane.js";
import { REASONING, shopReport, shopRepository } from "./shop.js";

useBrowser();
const shop = shopRepository();
const report = shopReport(shop);
const html = render(report);
const address = save(html);

const [SIGNATURE, SQL, TLS, RETRY] = [
  "shop/checkout.py:5",
  "shop/orders.py:13",
  "shop/shipping.py:17",
  "shop/shipping.py:7",
];
const fingerprint = (place) =>
  report.findings.find((it) => `${it.path}:${it.line}` === place).fingerprint;
const at = (place) => `${address}#${fingerprint(place)}`;

test("the left pane lists the findings, and marks one in the diff", async (t) => {
  const page = await open(t, save(reviewPage(shop)));
  assert.deepEqual(await listed(page), [SIGNATURE, SQL, TLS, RETRY]);
  await page.click(`#list >> text=${SQL}`);
  assert.equal(await shownFile(page), "shop/orders.py");
  assert.equal(await marked(page), "connection.execute(query, (customer,))");
  assert.equal((await texts(page, "#code .deleted .text"))[0], "def find_orders(customer):");
  assert.equal((await texts(page, "#code .added .text"))[0], "def find_orders(customer, sort):");
  assert.equal((await texts(page, "#code .keyword"))[0], "def");
  assert.equal((await texts(page, "#code .added .string")).at(-1), '" ORDER BY {sort} DESC"');
  await assertHolds(page, "#code .target + .note", "request.args becomes part of the SQL");
});

test("the brief leads to its places, in either language", async (t) => {
  const page = await open(t, save(reviewPage(shop)));
  const fact = page.locator("#brief li", { hasText: "find_orders now takes sort" });
  await fact.locator("button").click();
  assert.equal(await shownFile(page), "shop/orders.py");
  assert.match(await page.textContent("#code .target .text"), /^def find_orders/);
  await page.click("#brief .reading-order >> text=shop/views.py");
  assert.equal(await shownFile(page), "shop/views.py");
  await page.click("#language");
  await assertHolds(page, "#brief", "find_orders 新增参数 sort", "建议阅读顺序");
});

test("the middle pane holds the evidence, and its flow leads across files", async (t) => {
  const page = await open(t, at(SQL));
  await assertHolds(
    page,
    "#evidence",
    "security/sql-injection",
    "bound parameter",
    fingerprint(SQL),
  );
  await assertHolds(page, "[data-block=reasoning]", REASONING.replaceAll("`", ""));
  await assertHolds(page, "[data-block=facts]", "dbapi.Connection.execute");
  assert.deepEqual((await texts(page, ".tree-path li")).slice(0, 2), [
    "File",
    "Function[find_orders]",
  ]);
  const steps = await texts(page, ".flow .where");
  assert.deepEqual([steps[0], steps.at(-1)], ["shop/views.py:12", SQL]);
  await page.click(".flow button");
  assert.deepEqual([await shownFile(page), await marked(page)], ["shop/views.py", "request.args"]);
});

test("a project's rule shows its owner, its last change, its examples and its fix", async (t) => {
  const page = await open(t, at(RETRY));
  await assertHolds(page, "#rule", "A request is not retried", "@platform", "drop requests");
  await assertHolds(page, "#rule dl", "2026-03-02 · Platform team", "Add the shop and its rules");
  assert.deepEqual(await texts(page, "#rule pre"), ["fetch_once(url)", "fetch_with_retry(url)"]);
  assert.deepEqual(await texts(page, ".fix .line"), [
    "−return fetch_once(parcel.url)",
    "+return fetch_with_retry(parcel.url)",
  ]);
});

test("the impact graph leads with the broken caller, and its nodes lead to code", async (t) => {
  const page = await open(t, at(SIGNATURE));
  assert.deepEqual((await texts(page, "#impact .name")).slice(0, 3), [
    "charge",
    "place_order",
    "renew",
  ]);
  assert.deepEqual(await texts(page, "#impact .broken .name"), ["place_order"]);
  await assertHolds(
    page,
    "#evidence dl",
    "shop/payments.py:6",
    "def charge(card, cents, currency):",
  );
  await page.click("#impact .symbol");
  await assertHolds(page, "#code .target", "def charge(card, cents, currency):");
  await page.press("#impact .node.broken", "Enter");
  assert.equal(await shownFile(page), "shop/checkout.py");
});

test("filters narrow the list together, and reset", async (t) => {
  const page = await open(t, address);
  await page.click("#filter-high");
  assert.deepEqual(await listed(page), [SIGNATURE, SQL, TLS]);
  await page.fill("#search", "SECURITY shipping");
  assert.deepEqual(await listed(page), [TLS]);
  assert.equal(await page.textContent("#count"), "1 of 4");
  await page.click("#filter-doubtful");
  await assertHolds(page, "#no-findings", "No finding passes the filters.");
  await page.click("#clear");
  assert.equal((await listed(page)).length, 4);
  await page.click("#filter-doubtful");
  assert.deepEqual(await listed(page), [RETRY]);
  await page.click("#clear");
  await page.selectOption("#rule-filter", "security/sql-injection");
  assert.deepEqual(await listed(page), [SQL]);
});

test("a suppression is announced, and its finding is shown on request", async (t) => {
  const page = await open(t, address);
  await page.click("#notice-addedSuppressions");
  await assertHolds(page, "#dialog", "shop/shipping.py:12", "signs its own certificate");
  await page.click("#close");
  await page.click("#filter-suppressed");
  await page.click("#list >> text=shipping.py:13");
  await assertHolds(page, "#evidence .caveat", "Suppressed", "signs its own certificate");
});

test("keys move among findings, steps and files", async (t) => {
  const page = await open(t, address);
  await press(page, "k", "c");
  assert.deepEqual([await selected(page), await shownFile(page)], [SIGNATURE, "shop/payments.py"]);
  await press(page, "]");
  assert.equal(await shownFile(page), "shop/renewals.py");
  await press(page, "j", "j", "k", "n", "n", "n", "p");
  assert.deepEqual([await selected(page), await marked(page)], [SQL, "sort"]);
  await press(page, "3");
  assert.deepEqual(await listed(page), [RETRY]);
  await press(page, "3", "/", "t", "l", "s", "Enter");
  assert.deepEqual(await listed(page), [TLS]);
  await page.click("#clear");
  await press(page, "End", "ArrowUp");
  assert.equal(await selected(page), TLS);
  await press(page, "?", "j");
  await assertHolds(page, "dialog[open]", "Next or previous finding");
  await press(page, "Escape");
  assert.deepEqual([await page.isVisible("dialog"), await selected(page)], [false, TLS]);
});

test("the address names the selected finding", async (t) => {
  const page = await open(t, at(SQL));
  await press(page, "j");
  assert.equal(await page.evaluate(() => window.location.href), at(TLS));
  await page.fill("#search", "nothing has this");
  await page.goto(`${address}#${report.suppressed[0].fingerprint}`);
  await page.waitForSelector("#list [aria-selected=true] >> text=shipping.py:13");
  await page.goto(`${address}#%unknown`);
  await page.waitForSelector("text=The linked finding is not in this report.");
});

for (const [colorScheme, other] of [
  ["light", "dark"],
  ["dark", "light"],
]) {
  test(`a ${colorScheme} system gets a legible ${colorScheme} page, which can switch`, async (t) => {
    const page = await open(t, at(SQL), { colorScheme });
    const shade = async () => {
      const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      return Number(colour.match(/\d+/)[0]) > 128 ? "light" : "dark";
    };
    assert.equal(await shade(), colorScheme);
    await assertAccessible(page);
    await press(page, "j", "j");
    await assertAccessible(page);
    await page.click("#theme");
    assert.equal(await shade(), other);
    await press(page, "t");
    assert.equal(await shade(), colorScheme);
  });
}

test("labels open in Chinese, and switch without losing the reader's place", async (t) => {
  const page = await open(t, save(reviewPage(shop, "--html-language", "zh")));
  await press(page, "2", "j", "n");
  assert.deepEqual(await texts(page, "main h2"), [
    "问题",
    "差异",
    "变更简报",
    "证据",
    "规则",
    "影响范围",
  ]);
  const labels = await texts(page, "h4, dt, .badge, .chip, .relation");
  assert.deepEqual(
    labels.filter((it) => /[a-z]/i.test(it)),
    [],
  );
  await page.click("#language");
  assert.deepEqual(await texts(page, "main h2"), [
    "Findings",
    "Diff",
    "Brief",
    "Evidence",
    "Rule",
    "Impact",
  ]);
  assert.deepEqual(
    [await page.textContent("#count"), await marked(page)],
    ["3 of 4", "request.args"],
  );
});

test("the panes stand side by side, or stack in a narrow window, and never overflow", async (t) => {
  const page = await open(t, at(SQL));
  for (const [width, rows] of [
    [1440, 1],
    [900, 2],
    [360, 3],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    const tops = await page.$$eval(".pane", (all) => all.map((it) => it.offsetTop));
    assert.equal(new Set(tops).size, rows);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("a dismissal and like past findings are shown", async (t) => {
  const outcomes = ["Accepted", "Rejected", "Unclear", "Fixed", "Open"];
  const past = { rule_id: "team/old", path: "old.py", line: 3, message: "an old call" };
  const unsaid = { reason: "", date: "" };
  const precedents = outcomes.map((it) => ({ ...past, ...unsaid, outcome: it.toLowerCase() }));
  Object.assign(precedents[1], { reason: "It is a test.", date: "2026-01-05" });
  const page = await open(
    t,
    save(
      renderWith(report, [
        {
          precedents,
          dismissal: { by: "@platform", reason: "It is never called.", lifts_gate: true },
        },
        { dismissal: { by: "@intern", reason: "", lifts_gate: false } },
      ]),
    ),
  );
  assert.deepEqual(await texts(page, ".precedents .badge"), outcomes);
  await assertHolds(
    page,
    ".precedents li:nth-child(2)",
    "old.py:3",
    "team/old",
    "It is a test.",
    "2026-01-05",
  );
  await assertHolds(
    page,
    ".dismissal",
    "Dismissed by @platform",
    "never called",
    "no longer fails",
  );
  await assertHolds(page, "#finding-0", "Dismissed");
  await assertAccessible(page);
  await press(page, "j");
  await assertHolds(page, ".dismissal", "Dismissed by @intern", "does not change");
  await press(page, "j");
  assert.deepEqual(await texts(page, ".dismissal, .precedents"), []);
});

const quoted = html.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
for (const [name, source, first, second] of [
  ["src", at(SQL), SQL, TLS],
  ["srcdoc", quoted, SIGNATURE, SQL],
]) {
  test(`the page works as the ${name} of a sandboxed frame`, async (t) => {
    const outer = `<!doctype html><iframe sandbox="allow-scripts" width="1300" height="800" ${name}="${source}"></iframe>`;
    const page = await open(t, save(outer), { allow: [address] });
    const frame = await (await page.$("iframe")).contentFrame();
    assert.equal(await selected(frame), first);
    await frame.press("#list", "j");
    assert.equal(await selected(frame), second);
    await frame.click("#language");
    await frame.click("#help");
    await assertHolds(frame, "dialog[open]", "快捷键");
  });
}

test("a report without details shows each snippet, and claims no last change", async (t) => {
  const page = await open(t, `${save(render(reviewReport(shop)))}#${fingerprint(SQL)}`);
  assert.equal(await page.textContent("#code-heading"), "Code");
  assert.equal(await marked(page), "connection.execute(query, (customer,))");
  await assertHolds(page, "#rule dl", "Last changenot recorded");
  await press(page, "n");
  await assertHolds(page, "#code-notice", "does not hold the code at shop/views.py:12");
});

for (const [name, change, code] of [
  ["a clean change", { "a.py": "x = 1\n" }, "x = 1"],
  ["no change", {}, "No code to show."],
]) {
  test(`the report of ${name} says that it is empty, whatever is pressed`, async (t) => {
    const page = await open(t, save(reviewPage(repository({}, change))));
    await press(page, ..."jknpc[]11ttll");
    assert.equal(await page.textContent("#no-findings"), "No findings.");
    await assertHolds(page, "#code", code);
    await assertAccessible(page);
  });
}
