// What the class sees. Everything in it is sized by its own height, whatever the screen or zoom.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../parts/Buttons";
import { Icon } from "../../parts/Icon";
import { fadedIf } from "../../parts/stale";
import { mistake } from "../../state/answer";
import { say } from "../../state/catalogue";

interface Props {
  /** The step that is asked for, from 0. */
  step: number;
  steps: number;
  onStep: (step: number) => void;
  /** Stands in the bar, between the steps and the full screen. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** Clickers send the page keys or the arrows. Those that a control or scrolling needs are left to it. */
function stepOf(
  { key, target, altKey, ctrlKey, metaKey }: KeyboardEvent,
  isFull: boolean,
): number | undefined {
  if (altKey || ctrlKey || metaKey) return undefined;
  const always = { PageDown: 1, PageUp: -1 }[key];
  if (
    always ??
    (target as Element).matches("input[type=text], select, input[type=radio]:focus-visible")
  )
    return always;
  if (key === " ") return (target as Element).matches("button, input") ? undefined : 1;
  const upright = isFull ? { ArrowDown: 1, ArrowUp: -1 }[key] : undefined;
  return upright ?? { ArrowRight: 1, ArrowLeft: -1, Home: -Infinity, End: Infinity }[key];
}

export function Theatre({ step, steps, onStep, tools, children }: Props): JSX.Element {
  const theatre = useRef<HTMLDivElement>(null);
  const [isFull, setFull] = useState(false);
  const at = Math.max(0, Math.min(step, steps - 1));
  const go = (by: number) => {
    // The count may be one answer behind, so a step past the end is left for the library to stop.
    onStep(Math.max(0, Math.min(at + by, steps)));
  };
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const by = stepOf(event, isFull);
      if (event.key === "Escape") setFull(false);
      // She has typed the throw, and the arrows are the game's again.
      if (event.key === "Enter" && (event.target as Element).matches("input"))
        theatre.current?.focus();
      if (by === undefined) return;
      event.preventDefault();
      go(by);
    };
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
    };
  });
  useEffect(() => {
    // A phone may have no full screen to give, and the theatre then fills the window.
    if (!document.fullscreenEnabled) return;
    if (isFull) theatre.current?.requestFullscreen().catch(() => undefined);
    else if (document.fullscreenElement) void document.exitFullscreen();
    document.onfullscreenchange = () => {
      setFull(document.fullscreenElement !== null);
    };
  }, [isFull]);
  const toggle = () => {
    setFull(!isFull);
    // The space bar then steps, and does not press this button again.
    theatre.current?.focus();
  };
  return (
    <div ref={theatre} class={`theatre ${isFull ? "is-full" : ""}`} tabIndex={-1}>
      <div {...fadedIf(mistake.value !== undefined, "stage")}>{children}</div>
      <div class="bar">
        <div class="pager">
          <IconButton
            id="first-step"
            icon="first"
            label={say("web-first-step")}
            isSpent={at === 0}
            onClick={() => {
              go(-Infinity);
            }}
          />
          <IconButton
            id="step-back"
            icon="left"
            label={say("web-previous")}
            isSpent={at === 0}
            onClick={() => {
              go(-1);
            }}
          />
          <span id="step-count">
            {at + 1} / {Math.max(steps, 1)}
          </span>
          <IconButton
            id="step-on"
            icon="right"
            label={say("web-next")}
            isSpent={at >= steps - 1}
            onClick={() => {
              go(1);
            }}
          />
          <IconButton
            id="last-step"
            icon="last"
            label={say("web-last-step")}
            isSpent={at >= steps - 1}
            onClick={() => {
              go(Infinity);
            }}
          />
        </div>
        <div class="tools">{tools}</div>
        <button id="full-screen" class={isFull ? "" : "primary"} onClick={toggle}>
          <Icon name={isFull ? "shrink" : "expand"} />
          {say(isFull ? "web-close" : "web-fullscreen")}
        </button>
      </div>
    </div>
  );
}
