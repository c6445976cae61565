// The one connection that holds the teacher's files and her laid-out pages.

import { signal } from "@preact/signals";
import { Connection } from "./connection";

export const library = new Connection();

/** How many things the screen is waiting for. */
export const waits = signal(0);

export async function awaited<T>(work: Promise<T>): Promise<T> {
  waits.value = waits.peek() + 1;
  try {
    return await work;
  } finally {
    // What follows from this work is counted before it is not.
    setTimeout(() => (waits.value -= 1));
  }
}
