// The one message at the foot of the window.

import { signal } from "@preact/signals";
import { Refused } from "../library/connection";

interface Notice {
  lines: string[];
  isMistake?: boolean;
  /** Whether it leaves by itself. */
  isBrief?: boolean;
  undo?: () => void;
}

export const notice = signal<Notice>();
/** Whether the page itself has failed, and must be loaded again. */
export const isBroken = signal(false);

export function tellFailure(fault: unknown): void {
  if (fault instanceof Refused) {
    notice.value = { lines: fault.message.split("\n"), isMistake: true };
  } else {
    console.error(fault);
    isBroken.value = true;
  }
}
