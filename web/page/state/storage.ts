// What survives a reload. It goes with the tab, so that names do not stay on a shared computer.

import { effect, signal, type Signal } from "@preact/signals";

/** Another build of the page may keep things in another shape. */
const BUILD = document.querySelector<HTMLMetaElement>("meta[name=inputs]")?.content.slice(0, 8);
const STEM = `monsterkartet-${BUILD ?? ""}-`;

// Storage may be full, or forbidden by the school's settings. The page then works without it.
function tried<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export function recall(key: string): unknown {
  return tried((storage) => JSON.parse(storage.getItem(STEM + key) ?? "null") as unknown);
}

/** Tells whether there was room. */
export function keep(key: string, value: unknown): boolean {
  const store = (storage: Storage) => {
    storage.setItem(STEM + key, JSON.stringify(value));
    return true;
  };
  return tried(store) ?? false;
}

export function forget(stem = "", isKept: (key: string) => boolean = () => false): void {
  tried((storage) => {
    const own = Object.keys(storage).filter((key) => key.startsWith(STEM + stem));
    for (const key of own) if (!isKept(key.slice(STEM.length))) storage.removeItem(key);
  });
}

export function remembered<T>(key: string, first: T): Signal<T> {
  const value = signal((recall(key) as T | undefined) ?? first);
  effect(() => void keep(key, value.value));
  return value;
}
