// Files and folders may be dropped anywhere: a miss would otherwise replace the page.

import { signal } from "@preact/signals";
import { screen } from "../state/screen";
import { bring, type Brought } from "./intake";

/** A whole disk must not be walked through. The library refuses far fewer. */
const MOST_ENTRIES = 5000;

export const isDropping = signal(false);

/** Where the browser will not list a folder, as from disk in some, its files can still be chosen. */
async function inFolder(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) => {
      reader.readEntries(resolve, () => {
        resolve([]);
      });
    });
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function walked(folders: FileSystemEntry[]): Promise<Brought[]> {
  const [entries, files] = [[...folders], [] as Brought[]];
  for (const entry of entries) {
    if (entry.isDirectory && entries.length < MOST_ENTRIES) {
      entries.push(...(await inFolder(entry as FileSystemDirectoryEntry)));
    } else if (entry.isFile) {
      const content = await new Promise<File | undefined>((resolve) => {
        (entry as FileSystemFileEntry).file(resolve, () => {
          resolve(undefined);
        });
      });
      if (content) files.push({ name: entry.fullPath.slice(1), content });
    }
  }
  return files;
}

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
  const [folders, files] = [[] as FileSystemEntry[], [] as Brought[]];
  for (const item of event.dataTransfer.items) {
    const [entry, content] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) folders.push(entry);
    else if (content) files.push({ name: content.name, content });
  }
  const wanted = screen.value === "class" || screen.value === "cards" ? screen.value : "anything";
  bring(
    walked(folders).then((more) => [...files, ...more]),
    wanted,
  );
});
