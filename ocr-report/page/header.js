// The page's head: what was reviewed, what was not, and the switches of theme and language.

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function drawHeader() {
  const { files: count, base, head, tool_version, inputs } = report.manifest;
  const origin = [inputs.repository, inputs.branch].filter(Boolean);
  // The service names both sides by their whole ids.
  const sides = worded(report.manifest, "subject").replace(/\b([0-9a-f]{8})[0-9a-f]{32,}\b/g, "$1");
  const subject = [...origin, sides].join(" · ");
  document.title = visible(label("title", subject));
  set(fill("subject", subject), {
    title: [subject, base, head, `ocr ${tool_version}`].filter(Boolean).join("\n"),
  });
  fill("manifest", count === 1 ? label("oneFile") : label("files", count));
  for (const element of document.querySelectorAll("[data-label]")) {
    element.textContent = term(element.getAttribute("data-label") ?? "");
  }
  for (const element of document.querySelectorAll("[data-name]")) {
    set(element, { "aria-label": term(element.getAttribute("data-name") ?? "") });
  }
  drawThemeButton();
  drawNotices();
  drawBrief();
}

function drawNotices() {
  const isGap = (/** @type {{kind: string}} */ it) => it.kind === "partial" || it.kind === "failed";
  const skipped = report.skipped.filter((it) => !isGap(it));
  /** @type {(it: ReviewReport["skipped"][number]) => Child[]} */
  const skip = (it) => noticeItem({ path: it.path, line: 0 }, badge(it.kind), " ", it.reason);
  fill(
    "notices",
    notice("incomplete", report.skipped.filter(isGap), skip),
    notice("unseen", report.advice?.unseen ?? [], (it) =>
      noticeItem(it, el("code", "", it.name), " ", it.reason),
    ),
    notice("addedSuppressions", report.added_suppressions, (it) =>
      noticeItem(it, el("code", "", it.rule_ids.join(", ")), " ", suppressionReason(it)),
    ),
    notice("warnings", report.warnings, (it) => noticeItem(it, ...prose(it.message))),
    notice("skipped", skipped, skip),
  );
}

/** @template T @param {Label} name @param {T[]} items @param {(item: T) => Child[]} draw */
function notice(name, items, draw) {
  const open = () => showDialog(name, batchedList("notices", items, draw));
  const count = el("b", "", items.length.toLocaleString("en"));
  const attributes = { id: `notice-${name}`, "aria-haspopup": "dialog" };
  return items.length > 0 && set(button("notice", open, label(name), " ", count), attributes);
}

/** @param {Place} place @param {Child[]} text */
function noticeItem(place, ...text) {
  return [el("p", "mono", placeName(place)), el("p", "muted", ...text)];
}

/** @param {Label} heading @param {Child} content */
function showDialog(heading, content) {
  fill("dialog-heading", label(heading));
  fill("dialog-body", content);
  dialog.showModal();
}

function isDark() {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : prefersDark.matches;
}

function drawThemeButton() {
  fill("theme", label(isDark() ? "light" : "dark"));
}

function toggleTheme() {
  document.documentElement.dataset.theme = isDark() ? "light" : "dark";
  drawThemeButton();
}

function toggleLanguage() {
  document.documentElement.lang = isChinese() ? "en" : "zh-Hans";
  const { place, step } = state;
  drawHeader();
  buildFilters();
  applyFilters();
  if (place) showPlace(place, step);
}

function listenToHeader() {
  byId("theme").addEventListener("click", toggleTheme);
  byId("language").addEventListener("click", toggleLanguage);
  byId("help").addEventListener("click", showKeys);
  byId("close").addEventListener("click", () => dialog.close());
  prefersDark.addEventListener("change", drawThemeButton);
}
