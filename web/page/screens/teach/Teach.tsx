// For the projector: a lesson's slides, or a group's game.

import type { JSX } from "preact";
import { Chips } from "../../parts/Control";
import { say } from "../../state/catalogue";
import { remembered } from "../../state/storage";
import { Replay } from "./Replay";
import { Slides } from "./Slides";

const isReplay = remembered("is-replay", false);

export function Teach(): JSX.Element {
  const choice = (
    <Chips
      name="teaching"
      label={say("web-screen-teach")}
      hidesLabel
      value={isReplay.value}
      choices={[
        [false, say("web-slides")],
        [true, say("web-replay")],
      ]}
      onChange={(chosen) => (isReplay.value = chosen)}
    />
  );
  return (
    <div class="workbench is-teach">
      {choice}
      {isReplay.value ? <Replay /> : <Slides />}
    </div>
  );
}
