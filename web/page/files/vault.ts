// Where her files wait out a reload. Photos are too large for the session's storage, so they go
// into the browser's database, locked with a key that is forgotten with the tab.

import type { Bytes } from "../library/messages";
import { remembered } from "../state/storage";

const DAY = 24 * 60 * 60 * 1000;
const random = (length: number) => crypto.getRandomValues(new Uint8Array(length));
const lock = remembered("vault", { made: Date.now(), secret: [...random(32)] }).value;

interface Locked {
  iv: Bytes;
  content: ArrayBuffer;
}

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

async function open(): Promise<{ key: CryptoKey; files: () => IDBObjectStore }> {
  const secret = new Uint8Array(lock.secret);
  const key = await crypto.subtle.importKey("raw", secret, "AES-GCM", false, [
    "encrypt",
    "decrypt",
  ]);
  const opening = indexedDB.open("monsterkartet");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  const files = () => database.transaction("files", "readwrite").objectStore("files");
  // What closed tabs have left can be read by nobody, and only takes room.
  await done(files().delete(IDBKeyRange.upperBound([Math.min(lock.made, Date.now() - 7 * DAY)])));
  return { key, files };
}

let vault: ReturnType<typeof open> | undefined;

/** It fails where the school forbids storage, or serves the page without encryption. */
export async function store(code: string, bytes: Bytes): Promise<void> {
  const [{ key, files }, iv] = [await (vault ??= open()), random(12)];
  const content = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, bytes);
  await done(files().put({ iv, content } satisfies Locked, [lock.made, code]));
}

export async function fetchStored(code: string): Promise<Bytes> {
  const { key, files } = await (vault ??= open());
  const { iv, content } = (await done(files().get([lock.made, code]))) as Locked;
  return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, content));
}

export async function discard(code: string): Promise<void> {
  await done((await (vault ??= open())).files().delete([lock.made, code]));
}
