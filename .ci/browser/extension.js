// Headless Chromium with the extension as it is shipped, and its real side panel.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { pathOf } from "./browser.js";
import { newFolder } from "./ocr.js";
import { until } from "./service.js";

// Chromium announces a side panel as a target of no known kind, which Playwright would pass over.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1";

const BUILD = fileURLToPath(new URL("../../extension/build.js", import.meta.url));

export async function launchExtension() {
  const folder = newFolder();
  execFileSync(process.execPath, [BUILD, folder]);
  const context = await chromium.launchPersistentContext(newFolder(), {
    executablePath: pathOf("chromium"),
    viewport: null,
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      `--load-extension=${folder}`,
      "--enable-unsafe-extension-debugging",
      "--window-size=1440,1000",
    ],
  });
  const faults = faultsOfExtension(context);
  const pageAt = async (ending) => {
    const find = () => context.pages().find((page) => page.url().endsWith(ending));
    await until(ending, find);
    return find();
  };
  // A first install opens it.
  const options = await pageAt("/options.html");
  const id = new URL(options.url()).host;

  /** No script can answer the browser's prompt, so the answer is given first, on the extensions' page. */
  async function allow(...addresses) {
    const page = await context.newPage();
    await page.goto("chrome://extensions");
    for (const address of addresses) {
      const grant = [id, `${new URL(address).origin}/*`];
      await page.evaluate((names) => chrome.developerPrivate.addHostPermission(...names), grant);
    }
    await page.close();
  }

  /** Fills in the settings' form, and gives what it then says. */
  async function connect({ host, service, token = "", publicKey = "", name = "Ada" }) {
    await allow(...[host, service].filter((address) => /^http:\/\/127\./.test(address)));
    await options.bringToFront();
    for (const [field, value] of Object.entries({ host, service, token, publicKey, name })) {
      await options.fill(`#${field}`, value);
    }
    await options.click("form button");
    return options.textContent("#outcome [data-tone=accepted], #outcome [data-tone=failed]");
  }

  /** Opens a tab, and clicks the extension's button in the toolbar. */
  async function openPanel(address) {
    const tab = await context.newPage();
    await tab.goto(address);
    const session = await context.browser().newBrowserCDPSession();
    const { targetInfos } = await session.send("Target.getTargets", { filter: [{ type: "tab" }] });
    const { targetId } = targetInfos.find(({ url }) => url === tab.url());
    await session.send("Extensions.triggerAction", { id, targetId });
    const panel = await pageAt("/panel.html");
    return { tab, panel, panes: panel.frameLocator("iframe") };
  }

  return {
    id,
    context,
    options,
    pageAt,
    connect,
    openPanel,
    granted: () => options.evaluate(async () => (await chrome.permissions.getAll()).origins.sort()),
    async close() {
      await context.close();
      assert.deepEqual(faults, []);
    },
  };
}

/** Exceptions and breaches of the policy. A request that fails is told to the user, and is no fault. */
function faultsOfExtension(context) {
  const faults = [];
  const isOwn = (page) => page?.url().startsWith("chrome-extension:");
  context.on("weberror", (fault) => isOwn(fault.page()) && faults.push(fault.error().stack));
  context.on("console", (message) => {
    const isFault =
      message.type() === "error" && !message.text().startsWith("Failed to load resource");
    if (isFault && isOwn(message.page())) faults.push(message.text());
  });
  return faults;
}

/** Waits until an element holds each of these texts. */
export async function waitFor(page, selector, ...parts) {
  let text;
  const holds = async () => {
    text = (
      await page
        .locator(selector)
        .allInnerTexts()
        .catch(() => [])
    ).join("\n");
    return parts.every((part) => text.includes(part));
  };
  await until(selector, holds).catch(() =>
    assert.fail(`${selector} lacks one of ${parts}: ${text}`),
  );
}

/** The frame of the panes, for what a locator cannot do. */
export async function frameOf(panel) {
  await panel.frameLocator("iframe").locator("#subject").waitFor();
  return panel.mainFrame().childFrames()[0];
}

export async function keepPicture(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `extension-${name}.png`) });
}
