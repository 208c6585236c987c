// The right pane's bottom: changed symbols, each with the tree of its users.

const GRAPH = { width: 340, row: 46, box: 38, indent: 22, branches: 8, batch: 50, indents: 6 };
/** The width of a narrow character, in the graph's two sizes of type. */
const CHARACTER = { large: 7.3, small: 6.4 };

const usedSymbols = report.impact.filter((it) => it.dependents.length);
/** @type {Map<object[], number>} How many of a list's nodes the reader has asked for. */
const expanded = new Map();

function drawImpact() {
  const nodes = layOutGraph();
  byId("right").classList.toggle("graph-only", !entries.length && nodes.length > 0);
  const size = { viewBox: `0 0 ${GRAPH.width} ${nodes.length * GRAPH.row}`, role: "group" };
  fill(
    "impact",
    nodes.length
      ? svg(
          "svg",
          size,
          ...nodes.flatMap((it, row) => graphEdge(it, row)).reverse(),
          ...nodes.map(graphBox),
        )
      : el("p", "muted", label("noImpact")),
    report.impact.some((it) => !it.complete) && el("p", "muted", label("impactIncomplete")),
  ).scrollTop = 0;
}

function layOutGraph() {
  const entry = state.selected;
  const touched = new Set(entry ? [entry, ...(entry.flow ?? [])].map(placeName) : []);
  /** @type {GraphNode[]} */
  const nodes = [];
  /** @type {(list: (ImpactedSymbol | Dependent)[], parent: number, depth: number) => void} */
  const add = (list, parent, depth) => {
    const brokenFiles = new Set(list.filter(isBroken).map((it) => it.path)).size;
    const count = expanded.get(list) ?? clamp(brokenFiles, GRAPH.branches, GRAPH.batch);
    for (const item of ranked(list, touched).slice(0, count)) {
      const node = "link" in item ? userNode(item, parent, depth) : symbolNode(item);
      if (touched.has(placeName(item))) node.classes += " touched";
      add(item.dependents ?? [], nodes.push(node) - 1, Math.min(depth + 1, GRAPH.indents));
    }
    if (list.length <= count) return;
    const name = label(depth ? "moreUses" : "moreSymbols", list.length - count);
    const row = nodes.length;
    const open = () => expand(list, count + GRAPH.batch, row);
    nodes.push({ name, relation: "", hint: "", depth, parent, classes: "expander", open });
  };
  add(usedSymbols, -1, 0);
  return nodes;
}

/** @param {object[]} list @param {number} count @param {number} row The row that takes the focus. */
function expand(list, count, row) {
  const { scrollTop } = byId("impact");
  expanded.set(list, count);
  drawImpact();
  byId("impact").scrollTop = scrollTop;
  /** @type {SVGElement | undefined} */ (byId("impact").querySelectorAll(".node")[row])?.focus();
}

/** @param {Place & Partial<Dependent>} node @returns {boolean} */
function isBroken(node) {
  return node.broken || (node.dependents ?? []).some(isBroken);
}

/**
 * The broken come first, and among those each file's first use before any second one. Then comes
 * what the selected finding touches, and imports last.
 * @template {Place & Partial<Dependent>} T @param {T[]} list @param {Set<string>} touched
 */
function ranked(list, touched) {
  /** @type {(node: Place & Partial<Dependent>) => boolean} */
  const isTouched = (node) =>
    touched.has(placeName(node)) || (node.dependents ?? []).some(isTouched);
  const weighed = list.map((node) => ({
    node,
    isBroken: Number(isBroken(node)),
    weight: 2 * Number(isTouched(node)) + Number(node.link !== "imports"),
    turn: 0,
  }));
  weighed.sort((a, b) => b.isBroken - a.isBroken || b.weight - a.weight);
  /** @type {Map<string, number>} */
  const turns = new Map();
  for (const it of weighed.filter(({ node }) => node.link)) {
    it.turn = turns.get(it.node.path) ?? 0;
    turns.set(it.node.path, it.turn + 1);
  }
  return weighed.sort((a, b) => b.isBroken - a.isBroken || a.turn - b.turn).map((it) => it.node);
}

/** @param {ImpactedSymbol} symbol @returns {GraphNode} */
function symbolNode({ name, path, line, change, renamed_to, old_signature, new_signature }) {
  const signatures = [old_signature && `− ${old_signature}`, new_signature && `+ ${new_signature}`];
  return {
    place: { path, line, side: change === "removed" ? "old" : "new" },
    name: renamed_to ? `${name} → ${renamed_to}` : name,
    relation: term(renamed_to ? "renamed" : change),
    hint: change === "body" ? "" : signatures.filter(Boolean).join("\n"),
    depth: 0,
    parent: -1,
    classes: "symbol",
  };
}

/** @param {Dependent} user @param {number} parent @param {number} depth @returns {GraphNode} */
function userNode(user, parent, depth) {
  const isGuess = user.resolution === "unique-name";
  const words = [term(user.link), isGuess && label("guessed"), user.broken && label("broken")];
  return {
    place: user,
    name: user.name || user.path.replace(/.*\//s, ""),
    relation: words.filter(Boolean).join(" · "),
    hint: "",
    depth,
    parent,
    classes: `${user.broken ? "broken" : ""} ${isGuess ? "guess" : ""}`,
  };
}

/** An arrow from a user up to what it uses. @param {GraphNode} node @param {number} row */
function graphEdge({ parent, depth, classes }, row) {
  if (parent < 0) return [];
  const x = (depth - 0.5) * GRAPH.indent;
  const [top, y] = [parent * GRAPH.row + GRAPH.box + 2, row * GRAPH.row + GRAPH.box / 2];
  const d = `M${depth * GRAPH.indent} ${y}H${x + 5}q-5 0 -5 -5V${top}m-3.5 5l3.5 -5l3.5 5`;
  return [svg("path", { class: `edge ${classes}`, d })];
}

/** @param {GraphNode} node @param {number} row */
function graphBox({ place, name, relation, hint, depth, classes, open }, row) {
  const where = place ? placeName(place) : "";
  const act = open ?? (() => place && jumpTo(place));
  const x = depth * GRAPH.indent + 1;
  const width = GRAPH.width - x - 1;
  const nameRoom = width - 24 - columns(relation) * CHARACTER.small;
  const box = svg(
    "g",
    {
      class: `node ${classes}`,
      transform: `translate(${x} ${row * GRAPH.row + 1})`,
      role: "button",
      tabindex: 0,
    },
    svg("title", {}, visible(`${name}${relation && ` (${relation})`}\n${where}\n${hint}`.trim())),
    svg("rect", { width, height: GRAPH.box, rx: 6 }),
    svg(
      "text",
      { class: "name", x: 9, y: place ? 16 : 23 },
      tail(name, nameRoom / CHARACTER.large),
    ),
    svg("text", { class: "relation", x: width - 9, y: 16 }, relation),
    svg("text", { x: 9, y: 31 }, tail(where, (width - 18) / CHARACTER.small)),
  );
  box.addEventListener("click", act);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  });
  return box;
}

/** CJK characters take two. @param {string} text */
function columns(text) {
  return [...text].reduce((sum, it) => sum + (it >= "\u2e80" ? 2 : 1), 0);
}

/** SVG cannot cut text to fit. The end of a name or a path says most. @param {string} text @param {number} room */
function tail(text, room) {
  const whole = visible(text);
  if (columns(whole) <= room) return whole;
  const kept = [...whole].slice(-Math.floor(room));
  while (kept.length && columns(kept.join("")) > room - 1) kept.shift();
  return `…${kept.join("")}`;
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {Child[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return append(set(element, attributes), children);
}
