// What the teacher has chosen, and the words to show it in.

import { part } from "./dom.js";

export const state = {
  lesson: "",
  /** @type {Options} */
  options: {},
  /** @type {Description} */
  description: {
    strings: {},
    lessons: [],
    fields: [],
    features: [],
    first_pair: ["", ""],
    in_use: [],
    has_bank: false,
  },
};

/** @param {string} key */
export function say(key) {
  return state.description.strings[key] ?? "";
}

/** @param {string} key */
export function field(key) {
  const found = state.description.fields.find((one) => one.key === key);
  if (!found) throw new Error(`No option is called ${key}`);
  return found;
}

/**
 * An empty value takes the option away, so that the library's default holds.
 * @param {Options} options
 * @param {string} key
 * @param {unknown} value
 */
export function setOption(options, key, value) {
  if (value === "" || value === undefined) delete options[key];
  else options[key] = value;
}

/** @param {unknown} [error] Nothing clears the message. */
export function showError(error) {
  const message = error instanceof Error ? error.message || say("web-broken") || "⚠" : "";
  part("#error").textContent = message;
}

/** @param {string} message For screen readers. */
export function announce(message) {
  part("#status").textContent = message;
}
