// Builds and updates elements. Strings only ever become text nodes, so users' text stays text.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * `el("button", { class: "primary", onclick: spin }, "Spin")`. A function listens for the event
 * after `on`, and a `--name` sets a custom property, since the security policy forbids `style`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * As `el`, for drawings.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} look Its classes.
 * @param {() => unknown} onclick
 * @param {Child[]} content
 */
export function button(look, onclick, ...content) {
  return el("button", { type: "button", class: look, onclick: () => onclick() }, ...content);
}

/**
 * @template {Element} Named
 * @param {string} label
 * @param {Named} element
 */
export function labelled(label, element) {
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * Lets a control be tapped several times running, which the tap guard otherwise prevents.
 * @template {Element} Control
 * @param {Control} control
 */
export function repeatable(control) {
  control.setAttribute("data-tap", "again");
  return control;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Node} node
 * @param {string | number} text
 */
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/**
 * Keeps one child of `parent` for each item. Rows are reused, so focus and animations survive.
 * @template Item
 * @param {Element} parent
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => { element: Element, update?: (item: Item) => void }} createRow
 * @returns {(items: readonly Item[]) => void}
 */
export function keyedList(parent, keyOf, createRow) {
  /** @type {Map<string | number, ReturnType<typeof createRow>>} */
  const rows = new Map();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, row] of rows) {
      if (keys.has(key)) continue;
      row.element.remove();
      rows.delete(key);
    }
    items.forEach((item, index) => {
      const row = rows.get(keyOf(item)) ?? createRow(item);
      rows.set(keyOf(item), row);
      row.update?.(item);
      const occupant = parent.children[index] ?? null;
      if (occupant !== row.element) parent.insertBefore(row.element, occupant);
    });
  };
}
