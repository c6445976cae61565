// What survives a reload. It goes with the tab, so that names do not stay on a shared computer.

import { effect, signal, type Signal } from "@preact/signals";

/** Another build of the page may keep things in another shape. */
const BUILD = document.querySelector<HTMLMetaElement>("meta[name=inputs]")?.content.slice(0, 8);
const STEM = `monsterkartet-${BUILD ?? ""}-`;

// A school's settings may forbid storage. The page then works without it.
function tried<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export function remembered<T>(key: string, first: T): Signal<T> {
  const kept = tried((storage) => JSON.parse(storage.getItem(STEM + key) ?? "null") as T | null);
  const value = signal(kept ?? first);
  effect(() => {
    const text = JSON.stringify(value.value);
    tried((storage) => storage.setItem(STEM + key, text));
  });
  return value;
}

export function forgetAll(): void {
  tried((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(STEM)) storage.removeItem(key);
  });
}
