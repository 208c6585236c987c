// Runs the `ocr` under test, in git repositories that are made for the purpose.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "ocr-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** No setting of the user's reaches git or ocr, and each commit is the same on every run. */
const env = {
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

/** A repository with `base` on the branch main and `change` on top. Each maps paths to text. */
export function repository(base, change) {
  const cwd = newFolder();
  const author = ["-c", "user.name=Platform team", "-c", "user.email=platform@example.com"];
  const git = (...args) => execFileSync("git", [...author, ...args], { cwd, env });
  const commit = (files, subject) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", subject);
  };
  git("init", "--quiet", "--initial-branch", "main");
  commit(base, "Add the shop and its rules");
  git("switch", "--quiet", "--create", "change");
  commit(change, "Change the shop");
  return cwd;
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
