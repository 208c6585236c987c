// Checks an unpacked .vsix: it holds all that it loads, and no workspace can choose what it runs.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const process = require("node:process");

const folder = fs.realpathSync(process.argv[2]);
const manifest = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));

for (const setting of ["ocr.path", "ocr.arguments"]) {
  assert.equal(manifest.contributes.configuration.properties[setting].scope, "machine");
}

// The modules cannot be run without VS Code, so their imports are followed as text.
const files = new Set([path.join(folder, manifest.main)]);
for (const file of files) {
  assert.ok(file.startsWith(folder), `${file} is outside the package`);
  for (const [, name] of fs.readFileSync(file, "utf8").matchAll(/\brequire\(["'](.+?)["']\)/g)) {
    if (name !== "vscode" && !isBuiltin(name)) files.add(createRequire(file).resolve(name));
  }
}
assert.ok([...files].some((file) => file.includes("vscode-languageclient")));
