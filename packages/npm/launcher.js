#!/usr/bin/env node
// Starts the binary of this platform's package, and ends as it ends.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";

const require = createRequire(import.meta.url);
/** @type {{ name: string, version: string, optionalDependencies: Record<string, string> }} */
const launcher = require("./package.json");
const platform = `${process.platform}-${process.arch}`;
const dependency = `@${launcher.name}/${platform}`;
const isWindows = process.platform === "win32";

/** @type {NodeJS.Signals[]} */
const SIGNALS = isWindows ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/**
 * Exits with ocr's code for an error, since 1 would mean a finding.
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  process.stderr.write(`error: ${message}\n`);
  process.exit(2);
}

function lacksGlibc() {
  if (process.platform !== "linux") return false;
  const report = /** @type {{ header: Record<string, unknown> }} */ (process.report.getReport());
  return !report.header.glibcVersionRuntime;
}

/**
 * @param {string} cause What to say, unless the system itself is the cause.
 * @returns {never}
 */
function failToStart(cause) {
  const musl = "ocr's binary needs glibc, which this Linux lacks. Build ocr from its source.";
  fail(lacksGlibc() ? musl : cause);
}

function findBinary() {
  if (!(dependency in launcher.optionalDependencies)) {
    const known = Object.keys(launcher.optionalDependencies).map((name) => name.split("/")[1]);
    fail(`ocr has no binary for ${platform}, only for ${known.join(", ")}. Build it from source.`);
  }
  let manifest;
  try {
    manifest = require.resolve(`${dependency}/package.json`);
  } catch {
    failToStart(
      `${dependency}, which holds ocr's binary, is not installed. It is an optional dependency, ` +
        "so --omit=optional leaves it out, as does a node_modules from another system. " +
        `Install ${launcher.name} again, with --include=optional.`,
    );
  }
  const { version } = require(manifest);
  if (version !== launcher.version) {
    fail(`${dependency} is ${version}, but ${launcher.name} is ${launcher.version}. Reinstall it.`);
  }
  return join(dirname(manifest), isWindows ? "ocr.exe" : "ocr");
}

const binary = findBinary();
// Listening starts first, so that no signal can end the launcher and leave the binary running.
for (const signal of SIGNALS) {
  // A Windows console signals the binary itself, and `kill` would end it by force.
  process.on(signal, () => isWindows || child.kill(signal));
}
// The binary gets the very same streams, so nothing is buffered or copied here.
const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (error) => failToStart(`cannot start ${binary}: ${error.message}`));
child.on("exit", (code, signal) => {
  if (signal === null) process.exit(code);
  // The shell's code for it, in case Node ignores this signal.
  process.exitCode = 128 + constants.signals[signal];
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
