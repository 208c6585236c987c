// The feedback buttons, and what people have said of the selected finding.

const MAX_REASON_LENGTH = 2000;
/** @type {[Opinion, string][]} Each with the word for it once it is given. */
const OPINIONS = [
  ["accept", "accepted"],
  ["reject", "rejected"],
  ["unclear", "unclear"],
];

/** @type {Map<string, string>} The reasons that are typed and not yet sent, by fingerprint. */
const drafts = new Map();
/** @type {Map<string, Verdict>} By fingerprint. */
let verdicts = new Map();
let isSending = false;

function readVerdicts() {
  verdicts = new Map(panel.news.verdicts.map((verdict) => [verdict.fingerprint, verdict]));
}

/** A suppressed finding is not in the history, and so takes no verdict. @param {Entry} entry */
function verdictOf({ group, fingerprint }) {
  return group === "suppressed" ? undefined : verdicts.get(fingerprint);
}

/** @param {Entry} entry */
function verdictBlock(entry) {
  const verdict = verdictOf(entry);
  if (!verdict) return null;
  const name = panel.news.name.toLowerCase();
  const own = verdict.remarks.find(
    (remark) => remark.is_from_service && remark.by.toLowerCase() === name,
  );
  const opinionButton = (/** @type {Opinion} */ opinion) =>
    set(
      button("chip", () => say(entry, opinion), label(opinion)),
      { id: `say-${opinion}` },
    );
  return block(
    "verdict",
    reasonField(entry),
    el(
      "div",
      "opinions",
      ...OPINIONS.map(([opinion]) =>
        set(opinionButton(opinion), { "aria-pressed": own?.opinion === opinion }),
      ),
      own && opinionButton("withdraw"),
    ),
    batchedList("remarks", verdict.remarks, remarkItem),
  );
}

/** @param {Entry} entry */
function reasonField({ fingerprint }) {
  const field = set(el("input", ""), {
    id: "reason",
    maxlength: MAX_REASON_LENGTH,
    autocomplete: "off",
    placeholder: label("reason"),
    "aria-label": label("reason"),
  });
  field.value = drafts.get(fingerprint) ?? "";
  field.addEventListener("input", () => drafts.set(fingerprint, field.value));
  field.addEventListener("keydown", ({ key }) => key === "Escape" && findingList.focus());
  return field;
}

/** @param {Remark} remark */
function remarkItem({ by, opinion, reason, time }) {
  const word = OPINIONS.find(([name]) => name === opinion)?.[1] ?? opinion;
  return [
    el("p", "", badge(word), " ", el("b", "", by), " ", el("span", "muted", time.slice(0, 10))),
    reason && el("blockquote", "", reason),
  ];
}

/** @param {Entry} entry @param {Opinion} opinion */
async function say({ fingerprint }, opinion) {
  if (isSending) return;
  isSending = true;
  const reason = drafts.get(fingerprint) ?? "";
  const reply = await askPanel({ kind: "say", fingerprint, opinion, reason });
  isSending = false;
  if (!reply.isFailure && drafts.get(fingerprint) === reason) drafts.delete(fingerprint);
  redrawInPlace();
  announce(reply);
}
