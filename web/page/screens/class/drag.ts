// Carrying a pupil to another group, with a mouse or a finger.

import { signal } from "@preact/signals";
import type { Edit } from "../../library/types";
import { edit } from "./edit";

/** In pixels: a click may wander this far, and the page scrolls this near its edge. */
const WOBBLE = 6;
const EDGE = 50;

export const dragged = signal<{ name: string; x: number; y: number; isSwap: boolean }>();
/** The click that ends a drag must not open the pupil. */
let hasDragged = false;

interface Handlers {
  onPointerDown: (event: PointerEvent) => void;
  onClick: () => void;
}

function dropOn(place: HTMLElement | undefined, index: number): Edit | undefined {
  const { drop, seat, group } = place?.dataset ?? {};
  if (drop === "seat") return { kind: "swap", index, other: Number(seat) };
  return drop ? { kind: "move", index, group: drop === "group" ? Number(group) : null } : undefined;
}

function carry(down: PointerEvent, index: number, name: string): void {
  const seat = down.currentTarget as HTMLElement;
  const listening = new AbortController();
  let place: HTMLElement | undefined;
  const aimAt = (next?: HTMLElement) => {
    place?.classList.remove("is-target");
    place = seat.closest("[data-group]")?.contains(next ?? null) ? undefined : next;
    place?.classList.add("is-target");
  };
  const follow = (x: number, y: number) => {
    aimAt(document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-drop]") ?? undefined);
    dragged.value = { name, x, y, isSwap: place?.dataset.drop === "seat" };
  };
  const scroller = setInterval(() => {
    if (!dragged.value) return;
    const { x, y } = dragged.value;
    scrollBy(0, (Math.min(y - EDGE, 0) + Math.max(y - innerHeight + EDGE, 0)) / 3);
    follow(x, y);
  }, 20);
  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    hasDragged ||= Math.hypot(x - down.clientX, y - down.clientY) > WOBBLE;
    if (hasDragged) follow(x, y);
  };
  const end = ({ type }: Event) => {
    const made = dropOn(place, index);
    if (made && type === "pointerup") void edit(made);
    listening.abort();
    clearInterval(scroller);
    aimAt(undefined);
    dragged.value = undefined;
    setTimeout(() => (hasDragged = false));
  };
  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel", "keydown"])
    addEventListener(type, end, { signal });
}

export function dragHandlers(index: number, name: string, onOpen: () => void): Handlers {
  return {
    onPointerDown: (event) => {
      // A finger anywhere but on the grip scrolls the page.
      const isHeld = event.pointerType === "mouse" || (event.target as Element).closest(".grip");
      if (isHeld && event.button === 0) carry(event, index, name);
    },
    onClick: () => {
      if (!hasDragged) onOpen();
    },
  };
}
