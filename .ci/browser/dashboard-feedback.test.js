// Verdicts on the dashboard, and a change's findings from one review to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertHolds, texts, useBrowser } from "./browser.js";
import { commit, repository } from "./ocr.js";
import { follow, record, useService, visit } from "./service.js";

const UNCHECKED = 'requests.get("https://a.example", timeout=1, verify=False)\n';
const IGNORE = "# ocr-ignore: security/tls-verification-disabled -- it signs its own certificate\n";
const code = (lines) => `import requests\n\n${lines}`;
const cwd = repository({}, { "pay.py": code(UNCHECKED), "print.py": code(UNCHECKED) });
record(cwd, "--details");
commit(cwd, { "print.py": code(IGNORE + UNCHECKED), "later.py": code(UNCHECKED) });
record(cwd, "--details");

useBrowser();
useService();

const cardOf = (page, path) => page.locator("article", { hasText: `${path}:` });
const outcomeOf = (page, path) => cardOf(page, path).locator(".badge").nth(1).textContent();
const withoutTimes = (remarks) => remarks.map((it) => it.replace(/ · \d{4}-.*/, ""));

async function give(page, verdict, reason = "") {
  await cardOf(page, "pay.py").getByLabel("Reason").fill(reason);
  await follow(cardOf(page, "pay.py").getByRole("button", { name: verdict }));
}

test("two visitors keep their own verdicts, and each can take theirs back", async (t) => {
  const standing = async (page) => withoutTimes(await texts(page, "article .said"));
  const [ada, lei] = [await visit(t, "/search", { as: "Ada" }), await visit(t, "/search?q=pay.py")];
  await give(ada, "Reject", "A test server.");
  await lei.reload();
  assert.equal(await lei.getByRole("button", { name: "Take back" }).count(), 0);
  await lei.getByLabel("Your name").fill("李雷");
  await give(lei, "Accept", "It is live.");
  assert.match(lei.url(), /\/search\?q=pay\.py#f/);
  assert.equal(await lei.getByLabel("Your name").inputValue(), "李雷");
  const said = ["Ada: reject, “A test server.”", "李雷: accept, “It is live.”"];
  assert.deepEqual([await standing(lei), await outcomeOf(lei, "pay.py")], [said, "accepted"]);

  await give(lei, "Take back");
  assert.deepEqual([await standing(lei), await outcomeOf(lei, "pay.py")], [[said[0]], "rejected"]);
  await give(ada, "Take back");
  assert.deepEqual([await standing(ada), await outcomeOf(ada, "pay.py")], [[], "open"]);
  await ada.getByText("All feedback (4)").click();
  const log = withoutTimes(await texts(ada, "details[open] li"));
  assert.deepEqual(log, [...said, "李雷: withdraw", "Ada: withdraw"]);
  await assertAccessible(ada);
});

test("an older review lists no later finding, and leads to the newer review", async (t) => {
  const page = await visit(t, "/");
  const paths = async () => (await texts(page, "article a")).map((it) => it.split(":")[0]).sort();
  await follow(page.locator("tbody a").last());
  assert.deepEqual(await paths(), ["pay.py", "print.py"]);
  await follow(page.getByRole("link", { name: "a newer review" }));
  assert.deepEqual(await paths(), ["later.py", "pay.py", "print.py"]);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a finding that was silenced since is not open", async (t) => {
  const page = await visit(t, "/search");
  assert.equal(await outcomeOf(page, "print.py"), "suppressed");
  await follow(cardOf(page, "print.py").getByRole("link"));
  await assertHolds(page, "#list [aria-selected=true] .where", "print.py");
});
