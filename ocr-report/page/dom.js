// Builds elements. Every string becomes a text node here, so no data is ever read as markup.

/** Characters that hide or reorder text. Tabs and line feeds are only layout. */
const INVISIBLE =
  /((?![\t\n])[\u{e0100}-\u{e01ef}\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u115f\u1160\u3164\uffa0])/u;
const BATCH = 50;

/** @param {string} character */
function codePoint(character) {
  return `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`;
}

/** For places that take no elements, such as a tooltip. @param {string} text */
function visible(text) {
  return text
    .split(INVISIBLE)
    .map((part, index) => (index % 2 ? codePoint(part) : part))
    .join("");
}

/** @template {Element} T @param {T} parent @param {Child[]} children */
function append(parent, children) {
  for (const child of children) {
    if (typeof child === "string") {
      for (const [index, part] of child.split(INVISIBLE).entries()) {
        if (part) parent.append(index % 2 ? el("span", "invisible", codePoint(part)) : part);
      }
    } else if (child) {
      parent.append(child);
    }
  }
  return parent;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} classes @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function el(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  return append(element, children);
}

/** @template {Element} T @param {T} element @param {Record<string, unknown>} attributes */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, visible(String(value)));
  }
  return element;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id @param {Child[]} children */
function fill(id, ...children) {
  const element = byId(id);
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren();
  // Focus would otherwise fall back to the top of the page.
  if (hadFocus) element.focus({ preventScroll: true });
  return append(element, children);
}

/** @param {string} classes @param {() => void} action @param {Child[]} children */
function button(classes, action, ...children) {
  const element = set(el("button", classes, ...children), { type: "button" });
  element.addEventListener("click", action);
  return element;
}

/** Sets what stands in backticks as code, and reads no other markup. @param {string} text */
function prose(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? el("code", "", part) : part));
}

/** @param {string} name */
function badge(name) {
  return set(el("span", "badge", term(name)), { "data-tone": name });
}

/** A heading and its content, or nothing without content. @param {Label} heading @param {Child[]} children */
function block(heading, ...children) {
  if (!children.some(Boolean)) return null;
  return set(el("div", "block", el("h4", "", label(heading)), ...children), {
    "data-block": heading,
  });
}

/** Leaves out the rows without a value. @param {[Label, Child][]} rows */
function properties(rows) {
  const cells = rows.flatMap(([name, value]) =>
    value ? [el("dt", "", label(name)), el("dd", "", value)] : [],
  );
  return el("dl", "", ...cells);
}

/**
 * A list that grows by a batch on request, or nothing if it is empty.
 * @template T
 * @param {string} classes @param {T[]} items @param {(item: T, index: number) => Child[]} draw
 */
function batchedList(classes, items, draw, size = BATCH) {
  if (!items.length) return null;
  const list = el("ol", classes);
  const more = button("more", grow);
  function grow() {
    const start = list.children.length;
    const batch = items.slice(start, start + size);
    list.append(...batch.map((item, index) => el("li", "", ...draw(item, start + index))));
    more.textContent = label("more", items.length - list.children.length);
    more.hidden = list.children.length === items.length;
  }
  grow();
  return el("div", "", list, more);
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
