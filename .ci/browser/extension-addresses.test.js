// The extension's addresses and anchors, on each kind of host.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { destinationOf } from "../../extension/app/destination.js";
import { isFilePage, pullAt, repositoryName } from "../../extension/app/hosts.js";
import { git, repository, reviewReport, times } from "./ocr.js";
import { shopRepository } from "./shop.js";

const GITHUB = { kind: "github", host: "https://github.example" };
const GITLAB = { kind: "gitlab", host: "https://example.com/lab" };
const GITEA = { kind: "gitea", host: "http://gitea.example:3000" };
const FORGEJO = { kind: "gitea", host: "https://example.com/code/forgejo" };
const PULLS = {
  github: pullAt(GITHUB, `${GITHUB.host}/team/shop/pull/7`),
  gitlab: pullAt(GITLAB, `${GITLAB.host}/team/retail/shop/-/merge_requests/7`),
  gitea: pullAt(GITEA, `${GITEA.host}/team/shop/pulls/7`),
  forgejo: pullAt(FORGEJO, `${FORGEJO.host}/team/shop/pulls/7`),
};

const hash = (algorithm, path) => createHash(algorithm).update(path).digest("hex");

/** With the line's name in the place of the file's anchor, where the page is searched for that. */
async function addressOf(pull, report, place, freshness = "current") {
  const { address, lineName } = await destinationOf(pull, report, place, freshness);
  assert.equal(Boolean(lineName), pull.kind === "gitea" && address.includes("/files#"));
  if (lineName) assert.equal(`#${lineName.replace(/[LR]\d+$/, "")}`, new URL(address).hash);
  return lineName ? address.replace(/#.*/, `#${lineName}`) : address;
}

test("each page of a pull request gives its repository, its number and any commit", () => {
  for (const [host, own, rest, name, commit] of [
    [GITHUB, "/a/b.js/pull/7", "", "a/b.js"],
    [GITHUB, "/a/pull/pull/7", "/files?w=1#diff-1", "a/pull"],
    [GITHUB, "/a/b/pull/7", "/commits/abcdef12", "a/b", "abcdef12"],
    [GITHUB, "/a/b/pull/7", "/changes/1234567..abcdef12", "a/b", "abcdef12"],
    [GITHUB, "/a/b/pull/7", "/files/1234567..HEAD", "a/b"],
    [GITLAB, "/a/b/-/merge_requests/7", "#note_1", "a/b"],
    [GITLAB, "/a/b/c/d/-/merge_requests/7", "/diffs?commit_id=abcdef12", "a/b/c/d", "abcdef12"],
    [GITEA, "/A/b/pulls/7", "/", "A/b"],
    [FORGEJO, "/a/b/pulls/7", "/files/abcdef12", "a/b", "abcdef12"],
  ]) {
    const expected = { ...host, repository: name, number: 7, address: host.host + own, commit };
    assert.deepEqual(pullAt(host, host.host + own + rest), expected);
  }
  assert.equal(repositoryName(PULLS.gitlab), "example.com/lab/team/retail/shop");
  assert.equal(repositoryName({ ...PULLS.gitea, repository: "A/b" }), "gitea.example/a/b");
});

test("a page that only looks like one is no pull request", () => {
  for (const [host, rest] of [
    [GITHUB, "/a/b/pulls/7"],
    [GITHUB, "/a/b/pull/new/topic"],
    [GITHUB, "/a/b/pull/7.diff"],
    [GITHUB, "/a/b/blob/main/c/d/pull/7"],
    [GITHUB, "/search?q=/a/b/pull/7"],
    [GITHUB, ".other.example/a/b/pull/7"],
    [GITLAB, "/a/b/-/blob/main/c/-/merge_requests/7"],
    [GITLAB, "/a/b/-/merge_requests/new"],
    [GITLAB, "s/a/b/-/merge_requests/7"],
    [GITEA, "/a/b/issues/7"],
    [GITEA, "1/a/b/pulls/7"],
    [FORGEJO, "/a/pulls/7"],
  ]) {
    assert.equal(pullAt(host, host.host + rest), undefined, rest);
  }
});

test("a finding leads to its line, else to its cause, else to its file", async () => {
  const report = reviewReport(shopRepository(), "--details");
  const at = (path) => report.findings.find((finding) => finding.path === path);
  const [inside, outside] = [at("shop/orders.py"), at("shop/checkout.py")];
  const { head } = report.manifest;
  const giteas = (path, line) => `/files#diff-${hash("sha1", path)}R${line}`;
  const giteasFile = `/team/shop/src/commit/${head}/shop/checkout.py?display=source#L5`;
  for (const [name, anchor, file] of [
    [
      "github",
      (path, line) => `/files#diff-${hash("sha256", path)}R${line}`,
      `/team/shop/blob/${head}/shop/checkout.py?plain=1#L5`,
    ],
    [
      "gitlab",
      (path, line, old) => `/diffs#${hash("sha1", path)}_${old}_${line}`,
      `/team/retail/shop/-/blob/${head}/shop/checkout.py?plain=1#L5`,
    ],
    ["gitea", giteas, giteasFile],
    ["forgejo", giteas, giteasFile],
  ]) {
    const pull = PULLS[name];
    assert.equal(await addressOf(pull, report, inside), pull.address + anchor(inside.path, 13, 13));
    assert.equal(
      await addressOf(pull, report, outside),
      pull.address + anchor("shop/payments.py", 6, 8),
    );
    assert.equal(
      await addressOf(pull, report, { ...outside, introduced_by: null }),
      pull.host + file,
    );
    for (const freshness of ["stale", "unconfirmed"]) {
      assert.equal(await addressOf(pull, report, outside, freshness), pull.host + file);
    }
    assert.ok(isFilePage(pull, pull.host + file));
    assert.ok(!isFilePage(pull, pull.host + file.replace(head, "main")));
    assert.ok(!isFilePage(pull, pull.host + file.replace("shop", "other")));
  }
});

/** Each line of git's own diff, with both counts as they stand at it, which is how GitLab names a line. */
function* linesOfDiff(cwd) {
  let paths, old, now;
  const diff = git(cwd, "-c", "core.quotePath=false", "diff", "--find-renames", "main", "change");
  for (const text of diff.split("\n")) {
    const [file, hunk] = [
      text.match(/^diff --git a\/(.*) b\/(.*)/),
      text.match(/^@@ -(\d+)\S* \+(\d+)/),
    ];
    if (file) [paths, old] = [{ old: file[1], new: file[2] }, undefined];
    else if (hunk) [old, now] = [Number(hunk[1]), Number(hunk[2])];
    else if (old !== undefined) {
      yield { paths, old, now, side: text[0] === "-" ? "old" : "new" };
      old += Number(text[0] !== "+");
      now += Number(text[0] !== "-");
    }
  }
}

test("every line of git's diff has its anchor, and no other line has one", async () => {
  const lines = (name, count) => times(count, (number) => `${name}${number} = ${number}\n`);
  const [long, moved] = [lines("a", 40), lines("b", 20)];
  const edited = [
    "first = 0\n",
    ...long.slice(0, 10),
    ...long.slice(12, 25),
    "x = 1\n",
    "y = 2\n",
    ...long.slice(26),
    "last = 0\n",
  ];
  const cwd = repository(
    {
      "long.py": long.join(""),
      "before.py": moved.join(""),
      "gone.py": lines("c", 2).join(""),
      "empty.py": "",
    },
    {
      "long.py": edited.join(""),
      "before.py": null,
      "after.py": moved.slice(1).join(""),
      "gone.py": null,
      "empty.py": "d = 1\n",
      "新 #1.py": lines("e", 2).join(""),
    },
  );
  const report = reviewReport(cwd, "--details");
  const all = [...linesOfDiff(cwd)];
  assert.equal(new Set(all.map(({ paths }) => paths.new)).size, 5);
  for (const { paths, old, now, side } of all) {
    const place = { path: paths[side], line: side === "old" ? old : now, side };
    const anchorOn = async (name) => new URL(await addressOf(PULLS[name], report, place)).hash;
    const row = side === "old" ? `L${old}` : `R${now}`;
    assert.equal(await anchorOn("gitlab"), `#${hash("sha1", paths.new)}_${old}_${now}`);
    assert.equal(await anchorOn("github"), `#diff-${hash("sha256", paths.new)}${row}`);
    assert.equal(await anchorOn("forgejo"), `#diff-${hash("sha1", paths.new)}${row}`);
  }
  const shown = all.filter(({ paths, side }) => paths.new === "long.py" && side === "new");
  for (let line = 1; line <= edited.length; line += 1) {
    const address = await addressOf(PULLS.gitea, report, { path: "long.py", line });
    assert.equal(
      address.includes("#diff-"),
      shown.some(({ now }) => now === line),
      `line ${line}`,
    );
  }
  const { base, head } = report.manifest;
  const oldFile = await addressOf(PULLS.github, report, {
    path: "before.py",
    line: 15,
    side: "old",
  });
  assert.equal(oldFile, `${GITHUB.host}/team/shop/blob/${base}/before.py?plain=1#L15`);
  const oddName = await addressOf(PULLS.github, report, { path: "新 #1.py", line: 0 }, "stale");
  assert.equal(oddName, `${GITHUB.host}/team/shop/blob/${head}/%E6%96%B0%20%231.py`);
});
