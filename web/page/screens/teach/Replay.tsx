// One group's game step by step, or two side by side.

import type { JSX } from "preact";
import { Tick } from "../../parts/Control";
import { useAnswer } from "../../state/answer";
import { say } from "../../state/catalogue";
import { remembered } from "../../state/storage";
import { Board } from "./Board";
import { type Game, type GameProps, NEW_GAME } from "./game";
import { GameForm } from "./GameForm";
import { Theatre } from "./Theatre";

const replay = remembered("replay", { games: [NEW_GAME, NEW_GAME], step: 0, isCompared: false });

function useGame(at: number): GameProps | undefined {
  const { games, step, isCompared } = replay.value;
  const game = games[at] ?? NEW_GAME;
  const { answer: view } = useAnswer(
    "replay",
    at === 0 || isCompared ? { ...game, step } : undefined,
  );
  const onChange = (changed: Game, isNewStart: boolean) => {
    const games = replay.value.games.map((own, place) => (place === at ? changed : own));
    replay.value = { ...replay.value, games, step: isNewStart ? 0 : replay.value.step };
  };
  return view && (at === 0 || isCompared) ? { game, view, onChange } : undefined;
}

export function Replay(): JSX.Element {
  const games = [useGame(0), useGame(1)].filter((own) => own !== undefined);
  const { step, isCompared } = replay.value;
  const compare = (isCompared: boolean) => {
    const [first = NEW_GAME, second = NEW_GAME] = replay.value.games;
    // Two starts on one map are what the lesson compares.
    const beside = second.stands.length > 0 ? second : { ...first, stands: [] };
    replay.value = { games: [first, beside], step: 0, isCompared };
  };
  return (
    <>
      <div class="panel stack">
        <Tick name="compare" label={say("web-compare")} value={isCompared} onChange={compare} />
        {games.map((props, at) => (
          <GameForm key={at} {...props} place={games.length > 1 ? at + 1 : undefined} />
        ))}
      </div>
      <Theatre
        step={step}
        steps={Math.max(0, ...games.map(({ view }) => view.steps))}
        onStep={(step) => (replay.value = { ...replay.value, step })}
      >
        <div class={`boards ${games.length > 1 ? "is-two" : ""}`}>
          {games.map((props, at) => (
            <Board key={at} {...props} place={games.length > 1 ? at + 1 : undefined} />
          ))}
        </div>
      </Theatre>
    </>
  );
}
