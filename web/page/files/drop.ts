// Files and folders may be dropped anywhere: a miss would otherwise replace the page.

import { signal } from "@preact/signals";
import { screen } from "../state/screen";
import { filesOf } from "./folders";
import { bring } from "./intake";

export const isDropping = signal(false);

function hasFiles(event: DragEvent): event is DragEvent & { dataTransfer: DataTransfer } {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  isDropping.value = true;
});
addEventListener("dragleave", ({ relatedTarget }) => {
  if (!relatedTarget) isDropping.value = false;
});
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  isDropping.value = false;
  const files = Promise.all(Array.from(event.dataTransfer.items, filesOf));
  const wanted = screen.value === "class" || screen.value === "cards" ? screen.value : "anything";
  bring(
    files.then((all) => all.flat()),
    wanted,
  );
});
