// The right pane's bottom: changed symbols, each with the tree of its users.

const GRAPH = { width: 340, row: 46, box: 38, indent: 22, nodes: 40, branches: 8, depth: 4 };
/** The width of a narrow character, in the graph's two sizes of type. */
const CHARACTER = { large: 7.3, small: 6.4 };

const usedSymbols = report.impact.filter((it) => it.dependents.length);
const graphSize = countNodes(usedSymbols);

/** @param {{dependents?: Dependent[]}[]} nodes @returns {number} */
function countNodes(nodes) {
  return nodes.reduce((sum, it) => sum + 1 + countNodes(it.dependents ?? []), 0);
}

function drawImpact() {
  const nodes = layOutGraph();
  const left = graphSize - nodes.length;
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
    left > 0 && el("p", "muted", ...prose(label("notDrawn", left))),
    report.impact.some((it) => !it.complete) && el("p", "muted", label("impactIncomplete")),
  ).scrollTop = 0;
}

/** What the selected finding touches comes first, then what is broken, and imports last. */
function layOutGraph() {
  const entry = state.selected;
  const touched = new Set(entry ? [entry, ...(entry.flow ?? [])].map(placeName) : []);
  /** @type {(node: Place & Partial<Dependent>) => number} */
  const weight = (node) =>
    (node.dependents ?? []).reduce(
      (most, it) => Math.max(most, weight(it)),
      (touched.has(placeName(node)) ? 4 : 0) +
        (node.broken ? 2 : 0) +
        (node.link === "imports" ? 0 : 1),
    );
  /** @type {<T extends Place>(nodes: T[], limit: number) => T[]} */
  const heaviest = (all, limit) =>
    all
      .map((node) => ({ node, weight: weight(node) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, limit)
      .map((it) => it.node);

  /** @type {GraphNode[]} */
  const nodes = [];
  /** @type {(node: GraphNode, users?: Dependent[]) => void} */
  const add = (node, users = []) => {
    if (nodes.length === GRAPH.nodes || node.depth > GRAPH.depth) return;
    if (touched.has(placeName(node.place))) node.classes += " touched";
    const row = nodes.push(node) - 1;
    for (const user of heaviest(users, GRAPH.branches)) {
      add(userNode(user, row, node.depth + 1), user.dependents);
    }
  };
  for (const symbol of heaviest(usedSymbols, GRAPH.nodes))
    add(symbolNode(symbol), symbol.dependents);
  return nodes;
}

/** @param {ImpactedSymbol} symbol @returns {GraphNode} */
function symbolNode({ name, path, line, change, old_signature, new_signature }) {
  const signatures = [old_signature && `− ${old_signature}`, new_signature && `+ ${new_signature}`];
  return {
    place: { path, line, side: change === "removed" ? "old" : "new" },
    name,
    relation: term(change),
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
function graphBox({ place, name, relation, hint, depth, classes }, row) {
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
    svg("title", {}, visible(`${name} (${relation})\n${placeName(place)}\n${hint}`.trim())),
    svg("rect", { width, height: GRAPH.box, rx: 6 }),
    svg("text", { class: "name", x: 9, y: 16 }, tail(name, nameRoom / CHARACTER.large)),
    svg("text", { class: "relation", x: width - 9, y: 16 }, relation),
    svg("text", { x: 9, y: 31 }, tail(placeName(place), (width - 18) / CHARACTER.small)),
  );
  box.addEventListener("click", () => jumpTo(place));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    jumpTo(place);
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
