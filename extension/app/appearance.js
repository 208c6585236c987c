// The language and the theme of the panel and of the settings' page.

/** Gives the appearance with the browser's language filled in. @param {Appearance} appearance @returns {Appearance} */
export function applyAppearance({ language, theme }) {
  const page = document.documentElement;
  page.lang = language || (navigator.language.startsWith("zh") ? "zh-Hans" : "en");
  page.dataset.theme = theme;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.replaceChildren(...prose(term(element.getAttribute("data-label") ?? "")));
  }
  return { language: page.lang, theme };
}
