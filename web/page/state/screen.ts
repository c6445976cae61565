// Which screen is shown. The browser's Back goes to the one before.

import type { Screen } from "../library/types";
import { notice } from "./notice";
import { remembered } from "./storage";

export const screen = remembered<Screen>("screen", "lessons");

export function show(next: Screen): void {
  if (next === screen.value) return;
  history.pushState(next, "");
  enter(next);
}

function enter(next: Screen): void {
  screen.value = next;
  notice.value = undefined;
  scrollTo(0, 0);
}

addEventListener("popstate", ({ state }) => {
  if (state) enter(state as Screen);
});
