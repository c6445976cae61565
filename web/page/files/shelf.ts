// The bytes of her files. The desk names them by their codes, and the library holds them.

import { computed, effect, signal } from "@preact/signals";
import { awaited, library } from "../library/library";
import type { Bytes } from "../library/messages";
import { desk } from "../state/desk";
import { discard, fetchStored, store } from "./vault";

/** All that she has brought, since an undo may put any of it back to use. */
const brought = new Map<string, Bytes>();
const inUse = computed(() => {
  const { files, waiting } = desk.value;
  return [...files, ...(waiting?.files ?? [])].map(({ code }) => code).join(" ");
});

/** Whether a reload would find all the files again. */
export const isShelfKept = signal(true);

export async function shelve(bytes: Bytes): Promise<string> {
  const { answer: code } = await library.ask({ question: "shelve", asked: null, bytes });
  brought.set(code, bytes);
  return code;
}

/** Only what is in use is stored, and so no school's list once it has been read. */
export async function startShelf(): Promise<void> {
  let stored = inUse.value.split(" ").filter(Boolean);
  // A file that is not found again is asked for, as any that is missing.
  await Promise.allSettled(stored.map((code) => fetchStored(code).then(shelve)));
  effect(() => {
    const codes = inUse.value.split(" ");
    const added = [...brought].filter(([code]) => codes.includes(code) && !stored.includes(code));
    const work = [
      ...added.map((file) => store(...file)),
      ...stored.filter((code) => !codes.includes(code)).map(discard),
    ];
    stored = codes.filter((code) => brought.has(code));
    awaited(Promise.all(work)).catch(() => (isShelfKept.value = stored.length === 0));
  });
}
