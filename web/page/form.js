// The form: its words, its lists and its values.

import { showCheck } from "./check.js";
import { element, find, listed, offer, part, textBox } from "./dom.js";
import { fitGroups, showGroups } from "./groups.js";
import { ask } from "./library.js";
import { refreshPreview, turnTo } from "./preview.js";
import { refreshReplay, showReplayForm } from "./replay.js";
import { field, say, setOption, state } from "./state.js";

/** @type {(HTMLInputElement | HTMLSelectElement)[]} */
let controls = [];

const classList = find("#class textarea", HTMLTextAreaElement);

export function refreshView() {
  return part("#replay").hidden ? refreshPreview() : refreshReplay();
}

/**
 * @param {string} name
 * @param {[string, ...(Node | string)[]][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function radioButtons(name, choices, chosen, choose) {
  return choices.map(([value, ...words]) => {
    const radio = element("input", {
      type: "radio",
      className: "unseen",
      name,
      value,
      checked: value === chosen,
    });
    radio.oninput = () => choose(value);
    return element("label", {}, radio, ...words);
  });
}

function showLessonFields() {
  const keys = state.description.lessons.find(({ name }) => name === state.lesson)?.keys;
  for (const own of document.querySelectorAll("[data-key]"))
    own.toggleAttribute("hidden", !keys?.includes(own.getAttribute("data-key") ?? ""));
}

/** @param {string} lesson */
function chooseLesson(lesson) {
  state.lesson = lesson;
  delete state.options.only;
  showLessonFields();
  void turnTo(0, 0);
}

/** @param {string} year */
function chooseYear(year) {
  state.options.year = year;
  void refreshPreview();
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function showValue(control) {
  const value = state.options[control.name] ?? field(control.name).default ?? "";
  if (control instanceof HTMLSelectElement) offer(control, field(control.name).choices, value);
  else if (control.type === "checkbox") control.checked = value === true;
  else control.value = listed(value, ", ");
}

/** Shows the options afresh, after a change of language, of bank or of plan. */
export async function showForm() {
  part("#preview").removeAttribute("data-preview-ready");
  state.description = await ask("describe");
  if (controls.length === 0) placeFields();
  document.documentElement.lang = say("language-tag");
  for (const words of document.querySelectorAll("[data-say]"))
    words.textContent = say(words.getAttribute("data-say") ?? "");
  for (const region of document.querySelectorAll("[data-label]"))
    region.ariaLabel = say(region.getAttribute("data-label") ?? "");
  const lessons = state.description.lessons.filter((lesson) => !lesson.is_replay);
  /** @type {[string, Node, Node][]} */
  const tiles = lessons.map(({ name }) => [
    name,
    element("b", {}, say(`web-lesson-${name}`)),
    element("span", { className: "hint" }, say(`web-lesson-${name}-text`)),
  ]);
  part("#lessons").replaceChildren(...radioButtons("lesson", tiles, state.lesson, chooseLesson));
  /** @type {[string, string][]} */
  const years = field("year").choices.map(([, year]) => [year, year]);
  const year = String(state.options.year ?? field("year").default);
  part("#years").replaceChildren(...radioButtons("year", years, year, chooseYear));
  controls.forEach(showValue);
  classList.value = String(state.options.pupil ?? "");
  showLessonFields();
  showGroups(refreshPreview);
  showReplayForm();
  document.body.classList.remove("starting");
  await refreshView();
  await showCheck();
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function takeValue(control) {
  const isTick = control instanceof HTMLInputElement && control.type === "checkbox";
  setOption(state.options, control.name, isTick ? control.checked || "" : control.value.trim());
  for (const rival of field(control.name).rivals) {
    delete state.options[rival];
    controls.filter(({ name }) => name === rival).forEach(showValue);
  }
  void (control.name === "lang" ? showForm() : refreshPreview());
}

/** @param {Field} one */
function emptyControl(one) {
  if (one.is_flag) return element("input", { type: "checkbox" });
  return one.choices.length > 0 ? element("select", {}) : textBox(one);
}

/** Gives each option that has no place in the page's frame a field in its section. */
function placeFields() {
  const rank = (/** @type {Field} */ one) => (one.is_flag ? 1 : one.choices.length > 0 ? 0 : 2);
  for (const one of [...state.description.fields].sort((a, b) => rank(a) - rank(b))) {
    const control = emptyControl(one);
    const words = element("span", {});
    const label = one.is_flag
      ? element("label", { className: "tick" }, control, words)
      : element("label", { className: "field" }, words, control);
    [control.name, words.dataset.say, label.dataset.key] = [one.key, one.label, one.key];
    document.querySelector(`[data-section=${one.section}]`)?.append(label);
  }
  controls = /** @type {typeof controls} */ ([...document.querySelectorAll("label > [name]")]);
  for (const control of controls) control.oninput = () => takeValue(control);
}

// The list counts the pupils, so a number that was there before it must go.
classList.oninput = () => {
  if (state.options.pupil === undefined) {
    for (const key of ["pupils", "groups", "variants"]) delete state.options[key];
    controls.forEach(showValue);
  }
  setOption(state.options, "pupil", classList.value.trim() === "" ? "" : classList.value);
  void refreshPreview();
};
part("#groups").ontoggle = () => fitGroups(refreshPreview);
part("#only button").onclick = () => chooseLesson(state.lesson);
