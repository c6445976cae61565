// What passes between the page and a worker.

import type { Desk, Questions, Refusal } from "./types";

export type Question = keyof Questions;
export type Asked<Q extends Question> = Questions[Q][0];
export type Answer<Q extends Question> = Questions[Q][1];
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Request<Q extends Question = Question> {
  question: Q;
  asked: Asked<Q>;
  desk?: Desk;
  bytes?: Bytes;
}

/** With neither an answer nor a refusal, the library itself has failed. */
export interface Reply<Q extends Question = Question> {
  answer?: Answer<Q>;
  refusal?: Refusal;
  attachments: Bytes[];
}
