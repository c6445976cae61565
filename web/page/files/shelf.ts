// The bytes of her files. The desk names them by their codes, and the library holds them.

import { computed, signal } from "@preact/signals";
import { awaited, library } from "../library/library";
import type { Bytes } from "../library/messages";
import { desk } from "../state/desk";
import { fetchStored, store } from "./vault";

const unkept = signal<string[]>([]);
const inUse = computed(() => {
  const { files, waiting } = desk.value;
  return [...files, ...(waiting?.files ?? [])].map(({ code }) => code);
});

/** Whether a reload would find all the files again. */
export const isShelfKept = computed(() => !inUse.value.some((code) => unkept.value.includes(code)));

async function hand(bytes: Bytes): Promise<string> {
  return (await library.ask({ question: "shelve", asked: null, bytes })).answer;
}

export async function shelve(bytes: Bytes): Promise<string> {
  const code = await hand(bytes);
  awaited(store(code, bytes)).catch(() => (unkept.value = [...unkept.value, code]));
  return code;
}

/** A file that is not found again is asked for, as any that is missing. */
export async function startShelf(): Promise<void> {
  await Promise.allSettled(inUse.value.map((code) => fetchStored(code).then(hand)));
}
