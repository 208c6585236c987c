// The right pane's top: the page of the selected finding's rule.

function drawRule() {
  const id = state.selected?.rule_id;
  fill("rule", ...(id ? rulePage(id) : [el("p", "empty", label("noSelection"))])).scrollTop = 0;
}

/** @param {string} id */
function rulePage(id) {
  const rule = report.rules.find((it) => it.id === id);
  const details = report.details?.rules.find((it) => it.id === id);
  const path = state.selected?.path ?? "";
  const examples = details?.other_examples?.find((it) => it.paths.includes(path)) ?? details;
  const standards = [...(rule?.cwe ?? []), ...(rule?.asvs ?? []).map((it) => `ASVS ${it}`)];
  return [
    el("p", "mono muted", id),
    rule?.title && el("h3", "", ...prose(worded(rule, "title"))),
    properties([
      ["owner", rule?.owner ?? label("unknown")],
      ["lastChange", lastChange(details)],
      ["file", details?.path && el("span", "mono", details.path)],
      ["category", rule && term(rule.category)],
      ["precision", rule?.precision && term(rule.precision)],
      ["standards", standards.join(", ")],
    ]),
    block("why", ...paragraphs(worded(rule, "description"))),
    rule?.suggestion !== state.selected?.suggestion &&
      block("suggestion", ...paragraphs(worded(rule, "suggestion"))),
    block("question", ...paragraphs(rule?.question)),
    block("reported", examples?.reported && el("pre", "bad", examples.reported.trimEnd())),
    block(
      "notReported",
      examples?.not_reported && el("pre", "good", examples.not_reported.trimEnd()),
    ),
    block(
      "references",
      batchedList("", rule?.references ?? [], (it) => [reference(it)]),
    ),
  ];
}

/** Only details without a path show that a rule is built in. @param {RuleDetails | undefined} details */
function lastChange(details) {
  if (details && !details.path) return label("shipsWith", report.manifest.tool_version);
  if (!details?.last_change) return label("unknown");
  const { date, author, commit, subject } = details.last_change;
  const summary = el("p", "muted", el("code", "", commit.slice(0, 8)), " ", subject);
  return el("div", "", `${date} · ${author}`, summary);
}

/** Rule files wrap their lines, so only a blank line or a list item breaks. @param {string} text */
function paragraphs(text = "") {
  const parts = text.split(/\n\s*\n|\n(?=\s*[-*] )/).filter((it) => it.trim());
  return parts.map((it) => el("p", "paragraph", ...prose(it.replace(/\s*\n\s*/g, " "))));
}

/** @param {string} address */
function reference(address) {
  if (!/^https?:\/\/\S+$/i.test(address) || INVISIBLE.test(address)) return address;
  return set(el("a", "", address), { href: address, target: "_blank", rel: "noopener noreferrer" });
}
