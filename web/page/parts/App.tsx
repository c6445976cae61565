// The frame round every screen.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDropping } from "../files/drop";
import { waits } from "../library/library";
import type { Screen } from "../library/types";
import { OwnCards } from "../screens/cards/OwnCards";
import { MyClass } from "../screens/class/MyClass";
import { Lessons } from "../screens/lessons/Lessons";
import { Print } from "../screens/print/Print";
import { Teach } from "../screens/teach/Teach";
import { say } from "../state/catalogue";
import { screen, show } from "../state/screen";
import { Banners } from "./Banners";
import { Doubt } from "./Doubt";
import { Notices } from "./Notices";
import { Option } from "./Option";
import { allowArt, Art } from "./Picture";

const SCREENS: Record<Screen, () => JSX.Element> = {
  lessons: Lessons,
  class: MyClass,
  print: Print,
  cards: OwnCards,
  teach: Teach,
};
/** The way to a pack. The others are there when she wants them. */
const STEPS: Screen[] = ["lessons", "class", "print"];

export function App(): JSX.Element {
  const current = screen.value;
  const main = useRef<HTMLElement>(null);
  const Shown = SCREENS[current];
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    // The button that led here may be gone, and the keyboard must not start again from the top.
    const isLost = !isFirst.current && document.activeElement === document.body;
    if (isLost) main.current?.focus({ preventScroll: true });
    isFirst.current = false;
    if (current !== "lessons") allowArt();
  }, [current]);
  return (
    <div class={`app ${isDropping.value ? "is-dropping" : ""}`}>
      <header class="masthead">
        <p class="brand">
          <Art name="pointing" />
          <span>
            Monsterkartet<small>{say("web-tagline")}</small>
          </span>
        </p>
        <nav aria-label={say("web-views")}>
          {(Object.keys(SCREENS) as Screen[]).map((name) => (
            <button
              key={name}
              id={`show-${name}`}
              aria-current={name === current && "page"}
              onClick={() => {
                show(name);
              }}
            >
              {STEPS.includes(name) && <b aria-hidden="true">{STEPS.indexOf(name) + 1}</b>}
              {say(`web-screen-${name}`)}
            </button>
          ))}
        </nav>
        <Option name="lang" look="bare" />
      </header>
      <main ref={main} tabIndex={-1}>
        <h1 class="unseen">{say(`web-screen-${current}`)}</h1>
        <Banners />
        <Shown />
      </main>
      <footer>{say("web-private")}</footer>
      <Notices />
      <Doubt />
      <Waiting />
    </div>
  );
}

/** A line that creeps along the top when an answer takes long. */
function Waiting(): JSX.Element {
  return <div id="waiting" data-busy={waits.value > 0} />;
}
