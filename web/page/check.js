// How each pair of the teacher's own bank will play.

import { element, part } from "./dom.js";
import { ask } from "./library.js";
import { say, state } from "./state.js";

/** @param {BankCheck["pairs"][number]} pair */
function pairCard({ names, plays_well: playsWell, verdict, map }) {
  const cells = map.flat().map((cards) => element("span", {}, cards > 0 ? String(cards) : ""));
  const words = element(
    "div",
    {},
    element("b", { className: "capital" }, names.join(" × ")),
    ...verdict.map((line) => element("p", {}, line)),
  );
  const picture = element("div", { className: "cells", ariaHidden: "true" }, ...cells);
  return element("li", { className: playsWell ? "good" : "" }, picture, words);
}

export async function showCheck() {
  const { in_use: inUse, has_bank: hasBank } = state.description;
  part("#in-use").hidden = inUse.length === 0;
  part("#in-use p").textContent = inUse.join(" · ");
  part("#check").replaceChildren(hasBank ? say("web-checking") : "");
  const check = hasBank ? await ask("check") : null;
  if (check === null) return;
  part("#check").replaceChildren(
    element("h2", {}, check.summary),
    ...check.remarks.map((remark) => element("p", { className: "notice" }, remark)),
    element("ul", { className: "pairs" }, ...check.pairs.map(pairCard)),
  );
}
