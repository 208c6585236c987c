// Draws the shop's report to the file that the argument names.

import { launch, save } from "./browser.js";
import { named, render } from "./ocr.js";
import { shopReport, shopRepository } from "./shop.js";

const report = shopReport(named(shopRepository(), "team/shop"));
const { fingerprint } = report.findings.find((it) => it.flow);
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.goto(`${save(render(report))}#${fingerprint}`);
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
}
