// Sets the panes beside a pull request: places open on the host's page, and news come from the panel.

const NOTE_MILLISECONDS = 6000;

document.body.append(set(el("div", ""), { id: "note", role: "status" }));
let noteTimer = 0;

surroundings.reveal = (place) => {
  askPanel({ kind: "reveal", place }).then(announce);
};
surroundings.keepAddress = (fragment) => {
  askPanel({ kind: "keepAddress", fragment });
};
// In a side panel, a finding's buttons may be below the edge. The filters must not move as they are used.
surroundings.afterSelection = () => {
  fill("note");
  const isChosen = navigator.userActivation.isActive && !document.activeElement?.closest("header");
  const buttons = document.querySelector(".opinions") ?? document.getElementById("follow");
  if (isChosen && isNarrow.matches) buttons?.scrollIntoView({ block: "nearest" });
};
surroundings.controlsOf = (entry) => [
  set(button("follow", followSelected, label("showOnHost")), { id: "follow" }),
  verdictBlock(entry),
];
surroundings.badgeOf = (entry) => {
  const outcome = verdictOf(entry)?.outcome ?? "open";
  return outcome !== "open" && badge(outcome);
};

SHORTCUTS.unshift(
  ["keyFollow", { o: followSelected }],
  ["keyReason", { r: () => document.getElementById("reason")?.focus() }],
);
readVerdicts();
if (panel.port) panel.port.onmessage = ({ data }) => takeNews(data);
new MutationObserver(keepAppearance).observe(document.documentElement, { attributes: true });

function followSelected() {
  const fingerprint = state.selected?.fingerprint;
  if (fingerprint) askPanel({ kind: "follow", fingerprint }).then(announce);
}

/** A failure stays until the reader moves on. @param {PanesReply} reply */
function announce({ phrase, isFailure }) {
  clearTimeout(noteTimer);
  fill("note", phrase && el("p", isFailure ? "failure" : "", ...prose(label(...phrase))));
  if (!isFailure) noteTimer = setTimeout(() => fill("note"), NOTE_MILLISECONDS);
}

/** The switches of language and theme hold for the whole extension. */
function keepAppearance() {
  const { lang: language, dataset } = document.documentElement;
  const { appearance } = panel.news;
  if (language !== appearance.language)
    askPanel({ kind: "keepAppearance", appearance: { language } });
  if (dataset.theme !== appearance.theme) {
    askPanel({ kind: "keepAppearance", appearance: { theme: dataset.theme } });
  }
}

/** @param {News} news */
function takeNews(news) {
  const before = panel.news.appearance;
  panel.news = news;
  readVerdicts();
  const annotations = new Map(news.annotations.map((own) => [own.fingerprint, own]));
  for (const entry of entries.filter(({ group }) => group !== "suppressed")) {
    Object.assign(entry, annotations.get(entry.fingerprint));
  }
  const { language, theme } = news.appearance;
  if (language !== before.language && language !== document.documentElement.lang) toggleLanguage();
  if (theme !== before.theme) document.documentElement.dataset.theme = theme;
  drawThemeButton();
  redrawInPlace();
}

/** The reader may be reading or typing, so the scroll, the focus and the caret stay. */
function redrawInPlace() {
  const [focused, { scrollTop }] = [document.activeElement, byId("evidence")];
  const [hadFocus, top] = [document.hasFocus(), focused?.getBoundingClientRect().top ?? 0];
  drawRows();
  drawEvidence();
  markStep();
  byId("evidence").scrollTop = scrollTop;
  const successor = hadFocus && focused?.id ? document.getElementById(focused.id) : null;
  if (!successor || successor === focused) return;
  successor.focus({ preventScroll: true });
  // A dismissal that appears above it would push it away.
  const scroller = isStacked.matches ? window : byId("evidence");
  scroller.scrollBy(0, successor.getBoundingClientRect().top - top);
  if (successor instanceof HTMLInputElement && focused instanceof HTMLInputElement) {
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}
