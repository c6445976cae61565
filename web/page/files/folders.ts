// The files in a dropped folder. Browsers have two ways to them, and each lacks one somewhere.

import type { Brought } from "./intake";

/** A whole disk must not be walked through. The library refuses far fewer. */
const MOST_FILES = 5000;

type Found = AsyncGenerator<Brought>;

/** Chrome's way, which alone works in a page that is opened from disk. */
async function* byHandle(handle: FileSystemHandle | null, folder = ""): Found {
  if (handle instanceof FileSystemFileHandle) {
    yield { name: folder + handle.name, content: await handle.getFile() };
  } else if (handle instanceof FileSystemDirectoryHandle) {
    for await (const inner of handle.values()) yield* byHandle(inner, `${folder}${handle.name}/`);
  }
}

async function* byEntry(entry: FileSystemEntry): Found {
  if (entry.isFile) {
    const content = await new Promise<File>((...ends) =>
      (entry as FileSystemFileEntry).file(...ends),
    );
    yield { name: entry.fullPath.slice(1), content };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const inner of batch) yield* byEntry(inner);
  }
}

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };

/** It must be called while the drop lasts. What cannot be read of a folder is left out. */
export async function filesOf(item: Item): Promise<Brought[]> {
  const [entry, content] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return content ? [{ name: content.name, content }] : [];
  const files: Brought[] = [];
  const gather = async () => {
    const handle = await item.getAsFileSystemHandle?.();
    for await (const file of handle ? byHandle(handle) : byEntry(entry)) {
      if (files.push(file) === MOST_FILES) return;
    }
  };
  return gather().then(
    () => files,
    () => files,
  );
}
