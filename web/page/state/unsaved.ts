// Closing the page asks first, while it has names or cards that are in no file.

import { computed } from "@preact/signals";
import { isShelfKept } from "../files/shelf";
import { desk } from "./desk";
import { remembered } from "./storage";

const ownWork = computed(() => {
  const { list, pupils, cards } = desk.value;
  const hasAny = list.trim() || pupils.length > 0 || Object.keys(cards?.changes ?? {}).length > 0;
  return hasAny ? JSON.stringify([list, pupils, cards]) : "";
});
const lastSaved = remembered("saved", "");

export const isUnsaved = computed(() => ownWork.value !== "" && ownWork.value !== lastSaved.value);

export function markSaved(): void {
  lastSaved.value = ownWork.value;
}

addEventListener("beforeunload", (event) => {
  if (isUnsaved.value || !isShelfKept.value) event.preventDefault();
});
