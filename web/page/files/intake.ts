// From files that are chosen or dropped to a change of the desk.

import { signal } from "@preact/signals";
import { Connection, Refused } from "../library/connection";
import { library } from "../library/library";
import type { Bytes } from "../library/messages";
import type { Load, Loaded, Stored, Treatment, Wanted } from "../library/types";
import { say } from "../state/catalogue";
import { ask, change, desk } from "../state/desk";
import { shelve } from "./shelf";

export interface Brought {
  name: string;
  other_names?: string[];
  content: Blob;
}

/** Each holds the library and a decoded photo, and a Chromebook has little memory. */
const MOST_WORKERS = 4;

export const progress = signal<{ done: number; all: number }>();
/** What she must answer before her files can be used. */
export const doubt = signal<Extract<Loaded, { question: string }>>();

async function read({ name, content }: Brought, { most_bytes }: Treatment): Promise<Bytes> {
  try {
    return new Uint8Array(await content.slice(0, most_bytes).arrayBuffer());
  } catch {
    throw new Refused({ message: `${name}: ${say("web-unreadable")}`, field: null, screen: null });
  }
}

async function treated(files: Brought[]): Promise<[Brought, Treatment][]> {
  const names = files.map(({ name }) => name);
  const treatments = await ask("triage", names);
  const all: [Brought, Treatment][] = [];
  for (const [at, file] of files.entries()) {
    const treatment = treatments[at];
    if (treatment?.step === "unpack") all.push(...(await treated(await unpacked(file, treatment))));
    else if (treatment && treatment.step !== "skip") all.push([file, treatment]);
  }
  return all;
}

async function unpacked(zip: Brought, treatment: Treatment): Promise<Brought[]> {
  const request = { asked: zip.name, bytes: await read(zip, treatment), desk: desk.value };
  const { answer, attachments } = await library.ask({ question: "unpack", ...request });
  return answer.map((names, at) => ({
    ...names,
    content: new Blob(attachments.slice(at, at + 1)),
  }));
}

/** Photos are reduced on as many cores as there are. */
async function stored(files: Brought[]): Promise<Stored[]> {
  const all = await treated(files);
  const photos = all.filter(([, { step }]) => step === "reduce").length;
  const count = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, Math.floor(photos / 3));
  const helpers = Array.from({ length: count - 1 }, () => new Connection(library));
  const [waiting, done] = [all.entries(), new Map<number, Bytes>()];
  const work = async (connection: Connection) => {
    for (const [at, [file, treatment]] of waiting) {
      let bytes = await read(file, treatment);
      if (treatment.step === "reduce") {
        const { attachments } = await connection.ask({
          question: "reduce",
          asked: file.name,
          bytes,
        });
        bytes = attachments[0] ?? new Uint8Array();
      }
      done.set(at, bytes);
      progress.value = { done: done.size, all: all.length };
    }
  };
  try {
    // Two turns for each, so that one file is read while the other is reduced.
    await Promise.all([library, ...helpers, library, ...helpers].map(work));
  } finally {
    for (const helper of helpers) helper.close();
  }
  const shelved = async ([{ name, other_names = [] }]: [Brought, Treatment], at: number) => {
    return { name, other_names, code: await shelve(done.get(at) ?? new Uint8Array()) };
  };
  return Promise.all(all.map(shelved));
}

export function load(make: () => Promise<Load>): void {
  doubt.value = undefined;
  void change(async () => {
    const loaded = await ask("load", await make());
    if ("desk" in loaded) return loaded;
    doubt.value = loaded;
    return undefined;
  }).then(() => (progress.value = undefined));
}

export function bring(files: Promise<Brought[]> | Brought[], wanted: Wanted): void {
  progress.value = { done: 0, all: 0 };
  load(async () => ({ files: await stored(await files), wanted }));
}
