// Each changed file can be chosen, and shows its code or says why it does not.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, save, texts, useBrowser } from "./browser.js";
import { commit, repository, reviewPage, times } from "./ocr.js";
import { notices, shownFile } from "./pane.js";

useBrowser();

const lock = (version) => `version = 3\n\n[[package]]\nname = "left"\nversion = "${version}"\n`;
const picture = (last) => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff, last]);
const cwd = repository(
  { "Cargo.lock": lock("1.0.0"), "logo.png": picture(1), "start.sh": "echo start\n" },
  {
    "Cargo.lock": lock("1.0.1"),
    "logo.png": picture(2),
    "table.py": times(5200, (n) => `ROW_${n + 1} = ${n}\n`).join(""),
  },
);
chmodSync(join(cwd, "start.sh"), 0o755);
commit(cwd, {});
const address = save(reviewPage(cwd));

async function openFile(t, label) {
  const page = await open(t, address);
  await page.selectOption("#file", { label });
  return page;
}

test("a new file of 5,200 lines shows its first 5,000, and says that it is cut", async (t) => {
  const page = await openFile(t, "table.py");
  assert.equal((await texts(page, "#code .added .text"))[0], "ROW_1 = 0");
  assert.equal(await page.textContent("#file-facts"), "");
  assert.deepEqual(await texts(page, "#code .more"), ["Later lines (4,800)"]);
  assert.deepEqual(await notices(page), ["The change is too large: its later lines are left out."]);
});

test("a lock file's one line is not called too large", async (t) => {
  const page = await openFile(t, "Cargo.lock");
  assert.match((await notices(page)).join("\n"), /^Its changes are not shown: .*lock file.*$/);
});

test("a binary file is called binary", async (t) => {
  const page = await openFile(t, "logo.png");
  assert.match((await notices(page)).join("\n"), /^Its changes are not shown: .*binary.*$/);
});

test("a change of mode shows both modes", async (t) => {
  const page = await openFile(t, "start.sh");
  assert.deepEqual(await notices(page), ["Its mode changed from 100644 to 100755."]);
});

test("the list of files goes on past 200", async (t) => {
  const paths = times(450, (n) => `parts/${1000 + n}.py`);
  const change = Object.fromEntries(paths.map((path, n) => [path, `PART = ${n}\n`]));
  const page = await open(t, save(reviewPage(repository({}, change), "--no-builtin-rules")));
  assert.deepEqual(await texts(page, "#file option"), paths);
  await page.selectOption("#file", { label: paths.at(-1) });
  assert.equal(await shownFile(page), paths.at(-1));
  assert.deepEqual(await texts(page, "#code .text"), ["PART = 449"]);
});
