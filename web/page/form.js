// The form: its words, its lists and its values.

import { showCheck } from "./check.js";
import { element, listed, offer, part } from "./dom.js";
import { fitGroups, showGroups } from "./groups.js";
import { ask } from "./library.js";
import { refreshPreview, turnTo } from "./preview.js";
import { refreshReplay, showReplayForm } from "./replay.js";
import { say, setOption, state } from "./state.js";

/** A field that is filled in empties its rivals. @type {Record<string, string[]>} */
const RIVALS = {
  pupils: ["groups", "variants"],
  groups: ["pupils"],
  set: ["only"],
  cards: ["only"],
};

const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
  ...document.querySelectorAll("[data-option]"),
]);

export function refreshView() {
  return part("#replay").hidden ? refreshPreview() : refreshReplay();
}

/**
 * @param {string} name
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {(choice: Choice) => (Node | string)[]} words
 */
function radioButtons(name, chosen, choose, words) {
  return state.description.choices[name].map((choice) => {
    const [value] = choice;
    const radio = element("input", {
      type: "radio",
      className: "unseen",
      name,
      value,
      checked: value === chosen,
    });
    radio.oninput = () => choose(value);
    return element("label", {}, radio, ...words(choice));
  });
}

function showLessonFields() {
  for (const field of document.querySelectorAll("[data-pack-only]"))
    field.toggleAttribute("hidden", state.lesson !== "pack");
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
  const { choices, defaults } = state.description;
  const value = state.options[control.name] ?? defaults[control.name] ?? "";
  if (control instanceof HTMLSelectElement) offer(control, choices[control.name], String(value));
  else if (control.type === "checkbox") control.checked = value === true;
  else control.value = listed(value, ", ");
}

/** Shows the options afresh, after a change of language, of bank or of plan. */
export async function showForm() {
  part("#preview").removeAttribute("data-preview-ready");
  state.description = await ask("describe");

  document.documentElement.lang = say("language-tag");
  for (const words of document.querySelectorAll("[data-say]"))
    words.textContent = say(words.getAttribute("data-say") ?? "");
  for (const region of document.querySelectorAll("[data-label]"))
    region.ariaLabel = say(region.getAttribute("data-label") ?? "");
  const lessonWords = (/** @type {Choice} */ [key, title]) => [
    element("b", {}, title),
    element("span", { className: "hint" }, say(`web-lesson-${key}-text`)),
  ];
  const year = String(state.options.year ?? state.description.defaults.year);
  part("#lessons").replaceChildren(
    ...radioButtons("lesson", state.lesson, chooseLesson, lessonWords),
  );
  part("#years").replaceChildren(...radioButtons("year", year, chooseYear, ([, label]) => [label]));
  controls.forEach(showValue);
  showLessonFields();
  showGroups(refreshPreview);
  showReplayForm();
  document.body.classList.remove("starting");
  await refreshView();
  await showCheck();
}

for (const control of controls) {
  control.oninput = () => {
    const isTick = control instanceof HTMLInputElement && control.type === "checkbox";
    setOption(state.options, control.name, isTick ? control.checked || "" : control.value.trim());
    for (const rival of RIVALS[control.name] ?? []) {
      delete state.options[rival];
      controls.filter(({ name }) => name === rival).forEach(showValue);
    }
    void (control.name === "lang" ? showForm() : refreshPreview());
  };
}
part("#groups").ontoggle = () => fitGroups(refreshPreview);
part("#only button").onclick = () => chooseLesson(state.lesson);
