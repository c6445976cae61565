// Counts a phase down. It runs on when she turns a slide, or looks at another screen.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Phase } from "../../library/types";
import { IconButton } from "../../parts/Buttons";
import { Icon } from "../../parts/Icon";
import { say } from "../../state/catalogue";
import { remembered } from "../../state/storage";

const MINUTE = 60_000;

/** When it runs out; or, while it is paused, how long it has left. */
const timer = remembered<{ phase: string; end?: number; left?: number } | null>("timer", null);

function digits(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Timer({ phase: { name, minutes, work } }: { phase: Phase }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  const { phase, end, left: paused } = timer.value ?? {};
  useEffect(() => {
    if (end === undefined) return;
    const ticking = setInterval(() => {
      setNow(Date.now());
    }, 200);
    return () => {
      clearInterval(ticking);
    };
  }, [end]);
  const isRunning = end !== undefined && end > now;
  const isShown = isRunning || phase === name;
  const left = isShown ? (paused ?? (end ?? now) - now) : minutes * MINUTE;
  const run = (span: number) => {
    setNow(Date.now());
    timer.value = { phase: name, end: Date.now() + span };
  };
  const start = (minutes: number, label: string) => (
    <button
      class="start-timer"
      onClick={() => {
        run(minutes * MINUTE);
      }}
    >
      <Icon name="play" />
      <span>{label}</span> {minutes} {say("web-minutes")}
    </button>
  );
  return (
    <>
      {start(minutes, `${name}:`)}
      {work !== null && start(work, `${say("web-work")}:`)}
      <span id="timer" role="timer" class={left <= 0 ? "is-out" : ""}>
        {digits(left)}
      </span>
      {isRunning && (
        <IconButton
          icon="pause"
          label={say("web-pause")}
          onClick={() => (timer.value = { phase: name, left })}
        />
      )}
      {isShown && paused !== undefined && (
        <IconButton
          icon="play"
          label={say("web-resume")}
          onClick={() => {
            run(paused);
          }}
        />
      )}
    </>
  );
}
