// Closing the page asks first, while it has names or cards that are in no file.

import { isShelfKept } from "../files/shelf";
import type { Desk } from "../library/types";
import { desk } from "./desk";
import { remembered } from "./storage";

/** A number, so that names which she clears are not kept here. It is 0 where there is nothing to lose. */
function checksum({ list, pupils, cards }: Desk): number {
  if (!list.trim() && pupils.length === 0 && Object.keys(cards?.changes ?? {}).length === 0)
    return 0;
  const text = JSON.stringify([list, pupils, cards]);
  return [...text].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) | 0, 1);
}

const lastSaved = remembered("saved", 0);

export function markSaved(saved: Desk): void {
  lastSaved.value = checksum(saved);
}

addEventListener("beforeunload", (event) => {
  const isUnsaved = ![0, lastSaved.value].includes(checksum(desk.value));
  if (isUnsaved || !isShelfKept.value) event.preventDefault();
});
