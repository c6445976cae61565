// The options in the address, so that a hosted page can be shared as a link.

import { effect } from "@preact/signals";
import { ask, change, desk } from "./desk";
import { screen } from "./screen";

/** An address on her own disk is of no use to a colleague, and tells her user name. */
export const isHosted = location.protocol.startsWith("http");
/** Safari allows only so many changes of address in a while. */
const PAUSE = 250;

async function follow(): Promise<void> {
  // The page marks its own entries in the history, so this one is a link that she has opened.
  if (history.state !== null) return;
  const link = new URLSearchParams(location.hash.slice(1));
  history.replaceState(screen.value, "", location.href.split("#")[0]);
  const [lesson, options] = [link.get("lesson"), link.get("options")];
  if (lesson ?? options)
    await change(() => ask("follow", [lesson ?? desk.value.lesson, options ?? "{}"]));
}

export async function link(): Promise<string> {
  const parts = { lesson: desk.value.lesson, options: await ask("link", null) };
  const address = new URL(`#${new URLSearchParams(parts)}`, location.href).href;
  history.replaceState(screen.value, "", address);
  return address;
}

export async function startAddress(): Promise<void> {
  await follow();
  addEventListener("hashchange", () => void follow());
  if (!isHosted) return;
  effect(() => {
    // Going back brings an older address with it, so the screen is watched too.
    const [{ lesson }] = [desk.value, screen.value];
    if (!lesson) return;
    // A desk with a mistake in it has no link, and the last good one stays.
    const timer = setTimeout(() => void link().catch(() => undefined), PAUSE);
    return () => {
      clearTimeout(timer);
    };
  });
}
