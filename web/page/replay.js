// Steps through one group's game, or two side by side.

import { enable, find, offer, part, showPicture } from "./dom.js";
import { ask, download, keptCurrent } from "./library.js";
import { field, state } from "./state.js";

const axisSelects = ["#across", "#up"].map((selector) => find(selector, HTMLSelectElement));
const throwInputs = ["#throw-1", "#throw-2"].map((selector) => find(selector, HTMLInputElement));
const ruleSelect = find("#rule", HTMLSelectElement);
const compareBox = find("#compare", HTMLInputElement);
const games = [...document.querySelectorAll(".game")];
let step = 0;
let lastStep = 0;

/**
 * A throw that is left empty comes from a seed.
 * @param {number} game
 */
function gameRequest(game) {
  const { year, lang, paper, ink, header, large } = state.options;
  const stars = throwInputs[game].value.trim() || undefined;
  const axes = axisSelects.map((select) => select.value);
  const seed = stars ? undefined : game + 1;
  return {
    lesson: state.description.lessons.find((lesson) => lesson.is_replay)?.name,
    options: { year, lang, paper, ink, header, large, axes, stars, seed, rule: ruleSelect.value },
  };
}

export const refreshReplay = keptCurrent(part("#games"), async () => {
  part("#second").hidden = !compareBox.checked;
  games[1].toggleAttribute("hidden", !compareBox.checked);
  const shown = games.slice(0, compareBox.checked ? 2 : 1);
  const moments = await Promise.all(
    shown.map((_, game) => ask("replay", { ...gameRequest(game), step })),
  );
  lastStep = Math.max(...moments.map((moment) => moment.step.steps - 1));
  enable("#first-step, #previous-step", step > 0);
  enable("#next-step, #last-step", step < lastStep);
  for (const [game, { step: words, svg }] of moments.entries()) {
    throwInputs[game].placeholder = words.start;
    find("h2", HTMLElement, shown[game]).textContent = words.title;
    find("p", HTMLElement, shown[game]).textContent = words.remark;
    const image = find("img", HTMLImageElement, shown[game]);
    image.alt = words.alt;
    await showPicture(image, svg);
  }
});

/** @param {number} wanted */
function goToStep(wanted) {
  step = Math.min(Math.max(wanted, 0), lastStep);
  return refreshReplay();
}

/** Fills the lists, keeping what is chosen where the bank still has it. */
export function showReplayForm() {
  const { features, first_pair: firstPair } = state.description;
  const isKept = axisSelects.every((select) => features.some(([key]) => key === select.value));
  axisSelects.forEach((select, axis) =>
    offer(select, features, isKept ? select.value : firstPair[axis]),
  );
  offer(ruleSelect, field("rule").choices, ruleSelect.value || field("rule").default);
}

for (const control of [...axisSelects, ruleSelect, compareBox]) control.oninput = () => goToStep(0);
// Half a throw is no mistake, so a throw is read when it has been typed.
for (const input of throwInputs) {
  input.oninput = () => part("#games").removeAttribute("data-preview-ready");
  input.onchange = () => goToStep(0);
}
games.forEach((game, index) => {
  find("button", HTMLElement, game).onclick = () =>
    download("pdf", { ...gameRequest(index), document: 0 });
});
part("#first-step").onclick = () => goToStep(0);
part("#previous-step").onclick = () => goToStep(step - 1);
part("#next-step").onclick = () => goToStep(step + 1);
part("#last-step").onclick = () => goToStep(lastStep);
part("#fullscreen").hidden = !document.fullscreenEnabled;
part("#fullscreen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : part("#theatre").requestFullscreen();
part("#theatre").onkeydown = (event) => {
  // A presenter's clicker sends the page keys.
  const move = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  if (move === undefined) return;
  event.preventDefault();
  void goToStep(step + move);
};
