// Assembles the extension from this folder and the HTML report's sources. It needs only Node.js.
// Usage: node extension/build.js [FOLDER]

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGE = "ocr-report/page";
const folder = resolve(process.argv[2] ?? join(ROOT, "target/extension"));

const read = (...paths) => paths.map((path) => readFileSync(join(ROOT, path), "utf8")).join("\n");
const write = (name, text) => writeFileSync(join(folder, name), text);

/** The report's files of one kind, in the order in which the report joins them. */
function pageFiles(ending) {
  const names = read("ocr-report/src/html.rs").matchAll(/include_str!\("\.\.\/page\/([\w.]+)"\)/g);
  return [...names].map(([, name]) => `${PAGE}/${name}`).filter((path) => path.endsWith(ending));
}

/** The report's scripts read the report as they load, so they run once it has arrived. */
function panesScript() {
  const scripts = pageFiles(".js");
  const main = scripts.pop();
  const own = ["labels.js", "panes/verdicts.js", "panes/surroundings.js"];
  const all = read(...scripts, ...own.map((name) => `extension/${name}`), main);
  return `"use strict";\n${read("extension/panes/bridge.js")}\nwhenReportArrives(() => {\n${all}});\n`;
}

function manifest() {
  const [, version] = read("Cargo.toml").match(/^version = "(\d+\.\d+\.\d+)/m);
  return JSON.stringify({ ...JSON.parse(read("extension/manifest.json")), version }, null, 2);
}

cpSync(join(ROOT, "extension/app"), folder, { recursive: true });
write("manifest.json", manifest());
write("shared.js", read(`${PAGE}/labels.js`, `${PAGE}/dom.js`, "extension/labels.js"));
write("shared.css", read(`${PAGE}/theme.css`));
write("panes.js", panesScript());
write("panes.css", read(...pageFiles(".css"), "extension/panes/panes.css"));
write(
  "panes.html",
  read("extension/panes/panes.html").replace("<!-- body.html -->", () => read(`${PAGE}/body.html`)),
);
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) write(licence, read(licence));
process.stdout.write(`${folder}\n`);
