// Small helpers for the document. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page lacks ${selector}`);
  return found;
}

/** @param {string} selector */
export function part(selector) {
  return find(selector, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "autocomplete">>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A browser may send what is typed to its maker to be spell-checked.
 * @param {Field} field
 */
export function textBox({ is_number: isNumber }) {
  const box = element("input", { spellcheck: false, inputMode: isNumber ? "numeric" : "text" });
  box.autocomplete = "off";
  return box;
}

/**
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 * @param {unknown} chosen
 */
export function offer(select, choices, chosen) {
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, String(value))));
  select.value = String(chosen);
}

/**
 * An option's value as text, whether it is a list or not.
 * @param {unknown} value
 * @param {string} separator
 */
export function listed(value, separator) {
  return Array.isArray(value) ? value.join(separator) : String(value);
}

/**
 * Resolves when the picture has loaded.
 * @param {HTMLImageElement} image
 * @param {string} svg
 */
export function showPicture(image, svg) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return image.decode();
}

/**
 * A button that cannot be used keeps the keyboard's focus, which a disabled one would drop.
 * @param {string} selector
 * @param {boolean} isUsable
 */
export function enable(selector, isUsable) {
  for (const button of document.querySelectorAll(selector)) button.ariaDisabled = String(!isUsable);
}
