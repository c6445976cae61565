// The bytes of her files. The desk names them by their codes, and the library holds them.

import { computed, effect, signal } from "@preact/signals";
import { fromBase64, toBase64 } from "../library/base64";
import { library } from "../library/library";
import type { Bytes } from "../library/messages";
import { desk } from "../state/desk";
import { forget, keep, recall } from "../state/storage";

/** In base 64 this fills four fifths of what browsers give a page, and the rest is the desk's. */
const MOST_KEPT_BYTES = 3_000_000;

const shelf = new Map<string, Bytes>();
const kept = new Set<string>();
const codes = computed(() => {
  const { files, waiting } = desk.value;
  const named = [...files, ...(waiting?.files ?? [])].map(({ code }) => code);
  return [...new Set(named)].join(" ");
});

/** Whether a reload would find all the files again. */
export const isShelfKept = signal(true);

export async function shelve(bytes: Bytes): Promise<string> {
  const { answer: code } = await library.ask({ question: "shelve", asked: null, bytes });
  shelf.set(code, bytes);
  return code;
}

/** The smallest go first, so that the table is kept even if its photos are not. */
function keepInUse(inUse: string[]): void {
  forget("file-", (key) => inUse.includes(key.slice("file-".length)));
  for (const code of kept) if (!inUse.includes(code)) kept.delete(code);
  const files = [...shelf].filter(([code]) => inUse.includes(code));
  let room = MOST_KEPT_BYTES;
  for (const [code, bytes] of files.sort((a, b) => a[1].length - b[1].length)) {
    room -= bytes.length;
    if (room >= 0 && !kept.has(code) && keep(`file-${code}`, toBase64(bytes))) kept.add(code);
  }
  isShelfKept.value = files.every(([code]) => kept.has(code));
}

export async function startShelf(): Promise<void> {
  for (const code of codes.value.split(" ")) {
    const text = recall(`file-${code}`);
    if (typeof text === "string") kept.add(await shelve(fromBase64(text)));
  }
  effect(() => {
    const inUse = codes.value.split(" ");
    // Encoding two dozen photos can wait until their cards have been asked for.
    setTimeout(() => {
      keepInUse(inUse);
    });
  });
}
