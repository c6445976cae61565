// The teacher's work has one owner: every change to it goes through here.

import { batch, signal } from "@preact/signals";
import { awaited, library } from "../library/library";
import type { Answer, Asked, Question } from "../library/messages";
import type { Desk, Outcome } from "../library/types";
import { notice, tellFailure } from "./notice";
import { screen, show } from "./screen";
import { remembered } from "./storage";

type Tweak = (desk: Desk) => Desk;

const NOTHING: Desk = {
  lesson: "",
  options: {},
  groups: [],
  list: "",
  pupils: [],
  cards: null,
  wording: null,
  files: [],
  waiting: null,
};

const current = remembered("desk", NOTHING);
/** What has been typed since a change began, to be typed again on its answer. */
let typedMeanwhile: Tweak[] = [];
let lastChange: Promise<unknown> = Promise.resolve();

export const desk: { readonly value: Desk } = current;
export const changesUnderWay = signal(0);

export async function startDesk(): Promise<void> {
  if (current.value !== NOTHING) return;
  current.value = await ask("start", [...navigator.languages]);
}

/** About the desk as it is now. */
export async function ask<Q extends Question>(question: Q, asked: Asked<Q>): Promise<Answer<Q>> {
  return (await awaited(library.ask({ question, asked, desk: current.peek() }))).answer;
}

/** A change that needs no rule, such as a letter in a field. */
export function tweak(made: Tweak): void {
  typedMeanwhile.push(made);
  batch(() => {
    current.value = made(current.value);
    notice.value = undefined;
  });
}

/**
 * A change that the library makes. It can be undone for as long as its notes are shown.
 * A refusal changes nothing: it is told in a notice, or handed to `refused`.
 */
export function change(
  make: () => Promise<Outcome | undefined>,
  refused: (fault: unknown) => void = tellFailure,
): Promise<boolean> {
  const run = async () => {
    const [before, startedOn] = [current.value, screen.value];
    typedMeanwhile = [];
    const outcome = await make();
    // If she has gone on to another screen meanwhile, she is not pulled back.
    if (outcome) adopt(screen.value === startedOn ? outcome : { ...outcome, screen: null }, before);
    return outcome !== undefined;
  };
  changesUnderWay.value += 1;
  const done = lastChange.then(run).catch((fault: unknown) => {
    refused(fault);
    return false;
  });
  lastChange = done.finally(() => (changesUnderWay.value -= 1));
  return awaited(done);
}

function adopt({ desk, notes, screen: home }: Outcome, before: Desk): void {
  const retyped = (earlier: Desk) => typedMeanwhile.reduce((newer, made) => made(newer), earlier);
  const undone = retyped(before);
  const undo = () => tweak(() => undone);
  batch(() => {
    current.value = retyped(desk);
    if (home) show(home);
    notice.value = notes.length > 0 ? { lines: notes, undo } : undefined;
  });
}

/** For changes that said nothing as they were made. */
export function offerUndo(before: Desk, words: string): void {
  if (current.value === before || notice.value) return;
  notice.value = { lines: [words], undo: () => tweak(() => before), isBrief: true };
}

/** Whether the pupils on the desk are the whole class, with no number or pasted list beside them. */
export function hasWholeClass({ list, pupils, options }: Desk): boolean {
  return list === "" && pupils.length > 0 && !("pupils" in options);
}

/** Resolves when every change that has been started is made. */
export function settled(): Promise<unknown> {
  return lastChange;
}
