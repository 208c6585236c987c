// Gitea and Forgejo name each line of a diff, but an address leads only to its file. So a script goes
// the rest of the way. It is given the line's name, and nothing else.

/** Whether the page has that line. @param {number} tabId @param {string} lineName */
export async function markLine(tabId, lineName) {
  const injection = {
    target: { tabId },
    func: markInPage,
    args: /** @type {[string]} */ ([lineName]),
  };
  // The tab may have left the host since.
  const results = await chrome.scripting.executeScript(injection).catch(() => []);
  return results[0]?.result === true;
}

/** It runs in the host's page, so it can use nothing around it. @param {string} lineName */
async function markInPage(lineName) {
  const [MARK, PAUSE, TRIES] = ["data-ocr-line", 100, 50];
  const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE));
  const find = () => document.querySelector(`[rel="${CSS.escape(lineName)}"]`)?.closest("tr");
  // The later files of a large diff arrive after the page.
  for (let tries = 0; !find() && tries < TRIES; tries += 1) await pause();
  const row = find();
  if (!row) return false;
  const unfold = row.closest('[data-folded="true"]')?.querySelector(".fold-file");
  if (unfold instanceof HTMLElement) unfold.click();
  // The page's own scroll to the file comes first.
  await pause();
  const earlier = /** @type {HTMLElement | null} */ (document.querySelector(`[${MARK}]`));
  earlier?.removeAttribute(MARK);
  earlier?.style.removeProperty("outline");
  row.setAttribute(MARK, "");
  Object.assign(row.style, { outline: "2px solid #3b6fe8", outlineOffset: "-2px" });
  row.scrollIntoView({ block: "center" });
  return true;
}
