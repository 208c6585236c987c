// What the report's left pane shows.

import { texts } from "./browser.js";

export const listed = (page) => texts(page, "#list .where");
export const selected = (page) => page.textContent("#list [aria-selected=true] .where");
export const shownFile = (page) => page.textContent("#file option:checked");
export const marked = (page) => page.textContent("#code mark");
export const notices = (page) => texts(page, "#code-notice p, #code .empty:not(:empty)");
