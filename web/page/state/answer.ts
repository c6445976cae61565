// What a part of a screen shows is an answer about the desk, and follows it.

import { computed, signal } from "@preact/signals";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Refused } from "../library/connection";
import { awaited, library } from "../library/library";
import type { Answer, Asked, Question } from "../library/messages";
import type { Desk, Refusal } from "../library/types";
import { desk } from "./desk";
import { tellFailure } from "./notice";

export interface Shown<T> {
  /** The last that was given, which may be out of date. */
  answer?: T;
  /** Whether it is about the desk as it is now. */
  isCurrent: boolean;
  /** Whether a mistake keeps it from ever being so. */
  isStale: boolean;
}

const refusals = signal<Record<string, Refusal | undefined>>({});

/** The mistake that keeps something on this screen from being shown. */
export const mistake = computed(() => Object.values(refusals.value).find(Boolean));

function report(id: string, refusal?: Refusal): void {
  if (refusal ?? refusals.peek()[id]) refusals.value = { ...refusals.peek(), [id]: refusal };
}

/** While `asked` is undefined, nothing is asked and the last answer stays. */
export function useAnswer<Q extends Question>(
  question: Q,
  asked: Asked<Q> | undefined,
): Shown<Answer<Q>> {
  const [id, now, text] = [useId(), desk.value, asked === undefined ? "" : JSON.stringify(asked)];
  const [last, setLast] = useState<{
    answer?: Answer<Q>;
    desk?: Desk;
    text?: string;
    isStale?: true;
  }>({});
  useLayoutEffect(() => {
    if (!text) return report(id);
    let isWanted = true;
    const request = { question, asked: JSON.parse(text) as Asked<Q>, desk: now };

    awaited(library.inTurn(() => (isWanted ? request : undefined))).then(
      (answered) => {
        if (!answered) return;
        // While she types fast, an answer that is one letter behind is better than none.
        setLast({ answer: answered.answer, desk: now, text });
        report(id);
      },
      (fault: unknown) => {
        if (!(fault instanceof Refused)) tellFailure(fault);
        if (!(fault instanceof Refused) || !isWanted) return;
        setLast(({ answer }) => ({ answer, isStale: true }));
        report(id, fault.refusal);
      },
    );
    return () => (isWanted = false);
  }, [id, question, text, now]);
  useLayoutEffect(
    () => () => {
      report(id);
    },
    [id],
  );
  const isCurrent = last.desk === now && last.text === text;
  return { answer: last.answer, isCurrent, isStale: last.isStale ?? false };
}
