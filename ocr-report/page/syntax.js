// Colours a line of code. A diff holds only parts of a file, so each line is read by itself.

const LONGEST_COLOURED = 400;
const C_COMMENT = /\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?: .*|\/)?$/;
const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/;
/** In Rust, a lone `'` starts a lifetime. */
const RUST_QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'/;
const COMMON_WORDS = "break continue else for if return";

const GRAMMARS = [
  grammar(
    /\.pyi?$/,
    /#.*/,
    QUOTED,
    "and as assert async await class def del elif except False finally from global import in is " +
      "lambda None nonlocal not or pass raise True try while with yield",
  ),
  grammar(
    /\.java$/,
    C_COMMENT,
    QUOTED,
    "abstract case catch class default do enum extends false final finally implements import " +
      "instanceof interface new null package private protected public static super switch " +
      "synchronized this throw throws true try var void while",
  ),
  grammar(
    /\.go$/,
    C_COMMENT,
    QUOTED,
    "case chan const default defer false func go goto import interface map nil package range " +
      "select struct switch true type var",
  ),
  grammar(
    /\.rs$/,
    C_COMMENT,
    RUST_QUOTED,
    "as async await const crate dyn enum false fn impl in let loop match mod move mut pub ref " +
      "self Self static struct super trait true type unsafe use where while",
  ),
  grammar(
    /\.[cm]?[jt]sx?$/,
    C_COMMENT,
    QUOTED,
    "as async await case catch class const default delete do enum export extends false finally " +
      "from function import in instanceof interface let new null of static super switch this throw " +
      "true try typeof undefined var void while yield",
  ),
];

/** @param {RegExp} paths @param {RegExp} comment @param {RegExp} string @param {string} words */
function grammar(paths, comment, string, words) {
  const keyword = `(?<![.$])\\b(?:${`${COMMON_WORDS} ${words}`.replaceAll(" ", "|")})\\b`;
  const kinds = {
    comment: comment.source,
    string: string.source,
    keyword,
    digits: /\b\d[\w.]*/.source,
  };
  const groups = Object.entries(kinds).map(([name, source]) => `(?<${name}>${source})`);
  return { paths, token: new RegExp(groups.join("|"), "g") };
}

/**
 * A line in colour, with a range of it marked.
 * @param {string} path @param {string} text @param {TextRange} marked
 * @returns {Child[]}
 */
function coloured(path, text, [from, to] = [0, 0]) {
  const tokens = tokensOf(path, text);
  /** @type {(start: number, end: number) => Child[]} */
  const part = (start, end) =>
    tokens.map(({ kind, index, word }) => {
      const inside = word.slice(Math.max(0, start - index), Math.max(0, end - index));
      return inside && kind ? el("span", kind, inside) : inside;
    });
  return [
    ...part(0, from),
    to > from && el("mark", "", ...part(from, to)),
    ...part(to, text.length),
  ];
}

/** Splits all of a line; what has no colour has no kind. @param {string} path @param {string} text */
function tokensOf(path, text) {
  const found = GRAMMARS.find((it) => it.paths.test(path));
  const matches = found && text.length <= LONGEST_COLOURED ? text.matchAll(found.token) : [];
  const tokens = [];
  let end = 0;
  for (const { 0: word, index, groups = {} } of matches) {
    tokens.push({ kind: "", index: end, word: text.slice(end, index) });
    tokens.push({ kind: Object.keys(groups).find((it) => groups[it]), index, word });
    end = index + word.length;
  }
  return [...tokens, { kind: "", index: end, word: text.slice(end) }];
}
