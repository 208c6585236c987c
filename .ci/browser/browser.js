// Headless Chromium, and tabs that fail their test on an error or on a request that it did not allow.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";
import { newFolder } from "./ocr.js";

const WINDOW = { width: 1440, height: 900 };
export const PHONE = { width: 400, height: 800 };
let browser;

export function pathOf(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

export function launch() {
  return chromium.launch({ executablePath: pathOf("chromium") });
}

/** Call this once in a test file: its tests then share one browser. */
export function useBrowser() {
  before(async () => (browser = await launch()));
  after(() => browser?.close());
}

/** Writes a page to a file, and gives its address. */
export function save(html) {
  const path = join(newFolder(), "page.html");
  writeFileSync(path, html);
  return pathToFileURL(path).href;
}

/**
 * Opens an address in a new tab, for the length of the test `t`. The tab may request that address,
 * and those that start with one of `allow`. Its answer must have `status`. Other options are those
 * of Playwright's `newContext`.
 */
export async function open(t, address, { allow = [], status = 200, ...options } = {}) {
  const context = await browser.newContext({ viewport: WINDOW, ...options });
  const faults = [];
  t.after(async () => {
    if (process.env.SCREENSHOTS) await keepPictures(t, context.pages()[0]);
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.route("**", (route) => {
    const url = route.request().url();
    if (url === address.split("#")[0] || allow.some((it) => url.startsWith(it))) {
      return route.continue();
    }
    faults.push(`request: ${url}`);
    return route.abort();
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(`exception: ${error.stack}`));
  page.on("console", (message) => {
    const isExpected =
      message.location().url === address && message.text().includes(`of ${status}`);
    if (["error", "warning"].includes(message.type()) && !isExpected) {
      faults.push(`console: ${message.text()}`);
    }
  });
  assert.equal((await page.goto(address)).status(), status);
  return page;
}

/** Draws a tab as its test left it, in a wide window and on a phone. */
async function keepPictures(t, page) {
  for (const size of [WINDOW, PHONE]) {
    await page.setViewportSize(size);
    const name = `${t.name.replace(/\W+/g, "-").slice(0, 40)}-${size.width}.png`;
    await page.screenshot({ path: join(process.env.SCREENSHOTS, name), fullPage: size === PHONE });
  }
}

/** The text of each element that matches. */
export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

export async function assertHolds(page, selector, ...parts) {
  const text = await page.locator(selector).textContent();
  for (const part of parts) assert.ok(text.includes(part), `${selector} lacks ${part}: ${text}`);
}

/** Fails unless all of an element is in the window, with nothing over it or cutting it off. */
export async function assertInSight(locator) {
  const isInSight = await locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getClientRects()[0] ?? {};
    const isAt = (x, y) => element.contains(document.elementFromPoint(x, y));
    return right > left && isAt(left + 3, top + 3) && isAt(right - 3, bottom - 3);
  });
  assert.ok(isInSight, `${locator} is out of sight`);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Checks names, roles and contrast with axe. */
export async function assertAccessible(page) {
  const source = await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));
  await page.evaluate(source.toString());
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`));
  assert.deepEqual(faults, []);
}
