// The addresses of each kind of host. Forgejo's are Gitea's.

import { hexDigest } from "./digest.js";

const NAME = String.raw`(?!-/)[\w.+-]+`;
const COMMIT = /^[0-9a-f]{7,64}$/;

/** What follows a repository's address, for each of its pages that the extension needs. */
const SHAPES = {
  github: { names: "{1}", pull: "pull", diff: "files", file: "blob", asText: "plain=1" },
  gitea: {
    names: "{1}",
    pull: "pulls",
    diff: "files",
    file: "src/commit",
    asText: "display=source",
  },
  gitlab: {
    names: "+",
    pull: "-/merge_requests",
    diff: "diffs",
    file: "-/blob",
    asText: "plain=1",
  },
};

/**
 * The pull request that a page is part of, if it is on this host.
 * @param {Host} host @param {string} address @returns {Pull | undefined}
 */
export function pullAt({ kind, host }, address) {
  if (!address.startsWith(`${host}/`)) return undefined;
  const shape = SHAPES[kind];
  const { origin, pathname, searchParams } = new URL(address);
  const pattern = `^/(${NAME}(?:/${NAME})${shape.names})/${shape.pull}/(\\d{1,15})(/.*)?$`;
  const found = (origin + pathname).slice(host.length).match(pattern);
  if (!found) return undefined;
  const [repository, number, rest] = [found[1], Number(found[2]), found[3] ?? ""];
  // A range of commits shows the code of its last one.
  const narrowed =
    searchParams.get("commit_id") ??
    rest
      .split("/")[2]
      ?.split(/\.{2,3}/)
      .pop();
  const commit = narrowed && COMMIT.test(narrowed) ? narrowed : undefined;
  const own = `${host}/${repository}/${shape.pull}/${number}`;
  return { kind, host, repository, number, address: own, commit };
}

/** Whether a page shows a file at a commit of the same repository. @param {Pull} pull @param {string} address */
export function isFilePage(pull, address) {
  const start = filesOf(pull).toLowerCase();
  const commit = address.slice(start.length).split("/")[0];
  return address.toLowerCase().startsWith(start) && COMMIT.test(commit);
}

/** @param {Pull} pull @param {DiffLine} line @returns {Promise<Target>} */
export async function diffTarget({ kind, address }, line) {
  const page = `${address}/${SHAPES[kind].diff}`;
  const file = await hexDigest(kind === "github" ? "SHA-256" : "SHA-1", line.path);
  if (kind === "gitlab") return { address: `${page}#${file}_${line.old}_${line.new}` };
  const lineName = `diff-${file}${line.side === "old" ? `L${line.old}` : `R${line.new}`}`;
  if (kind === "github") return { address: `${page}#${lineName}` };
  return { address: `${page}#diff-${file}`, lineName };
}

/** Markdown and the like are asked for as text, since only that has lines. @param {Pull} pull @param {string} commit @param {Place} place */
export function fileAddress(pull, commit, { path, line }) {
  const steps = [commit, ...path.split("/")].map(encodeURIComponent).join("/");
  return `${filesOf(pull)}${steps}${line ? `?${SHAPES[pull.kind].asText}#L${line}` : ""}`;
}

/** As ocr's history names it. @param {Pull} pull */
export function repositoryName({ host, repository }) {
  const { hostname, pathname } = new URL(`${host}/${repository}`);
  return (hostname + pathname).toLowerCase();
}

/** @param {Pull} pull */
function filesOf({ kind, host, repository }) {
  return `${host}/${repository}/${SHAPES[kind].file}/`;
}
