// Runs the `ocr` under test, in git repositories that are made for the purpose.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "ocr-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** No setting of the user's reaches git or ocr, and each commit is the same on every run. */
export const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_DATE: "2026-03-02T12:00:00Z",
  GIT_COMMITTER_DATE: "2026-03-02T12:00:00Z",
};

export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** Gives standard output. Exit code 1 only says that there are findings. */
export function ocr(args, { cwd = scratch, input } = {}) {
  if (!process.env.OCR) throw new Error("OCR must name the binary; .ci/browser/run sets it");
  const options = { cwd, env, input, encoding: "utf8", maxBuffer: Infinity };
  const { error, status, stdout, stderr } = spawnSync(process.env.OCR, args, options);
  if (error) throw error;
  if (status !== 0 && status !== 1) throw new Error(`ocr ${args.join(" ")}: ${stderr}`);
  return stdout;
}

export function git(cwd, ...args) {
  const author = ["-c", "user.name=Platform team", "-c", "user.email=platform@example.com"];
  return execFileSync("git", [...author, ...args], {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

/** `files` maps paths to their content, or to null to delete them. */
export function commit(cwd, files, subject = "Change the shop") {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    if (content === null) rmSync(join(cwd, path));
    else writeFileSync(join(cwd, path), content);
  }
  git(cwd, "add", "--all");
  git(cwd, "commit", "--quiet", "--allow-empty", "--message", subject);
}

/** A repository with the files `base` on the branch main, and `change` on the branch change. */
export function repository(base, change) {
  const cwd = newFolder();
  git(cwd, "init", "--quiet", "--initial-branch", "main");
  commit(cwd, base, "Add the shop and its rules");
  git(cwd, "switch", "--quiet", "--create", "change");
  commit(cwd, change);
  return cwd;
}

/** Gives a repository an origin, by which it then goes. */
export function named(cwd, name) {
  git(cwd, "remote", "add", "origin", `https://git.example.com/${name}.git`);
  return cwd;
}

/** What `make` gives for each number from 0 to below `count`. */
export function times(count, make) {
  return Array.from({ length: count }, (_, n) => make(n));
}

/** The page of a repository's change. */
export function reviewPage(cwd, ...args) {
  return ocr(["review", "--base", "main", "--format", "html", ...args], { cwd });
}

/** The JSON report of a repository's change. */
export function reviewReport(cwd, ...args) {
  return JSON.parse(ocr(["review", "--base", "main", "--format", "json", ...args], { cwd }));
}

/** The page of a JSON report. */
export function render(report, ...args) {
  return ocr(["render", "-", "--format", "html", ...args], { input: JSON.stringify(report) });
}

/** The page of a report whose findings get these fields, in order. */
export function renderWith(report, fields) {
  const findings = report.findings.map((it, index) => ({ ...it, ...fields[index] }));
  return render({ ...report, findings });
}

/** The file of a new private key, and the text of its public key. */
export function newKey() {
  const file = join(newFolder(), "key");
  ocr(["keygen", file]);
  return { file, publicKey: readFileSync(`${file}.pub`, "utf8") };
}
