// A game as she has entered it: whose it is, and where its stars have stood.

import type { Played, ReplayView } from "../../library/types";
import { randomSeed } from "../../parts/chance";
import { ask } from "../../state/desk";

export type Game = Omit<Played, "step">;
export type Cell = [across: number, up: number];

export interface GameProps {
  game: Game;
  view: ReplayView;
  /** A new start goes back to the first step. */
  onChange: (game: Game, isNewStart: boolean) => void;
}

export const NEW_GAME: Game = { group: 0, options: {}, stands: [] };

export function typed(cells: Cell[]): string {
  return cells.map((cell) => cell.join(",")).join(" ");
}

/** What came after that stand followed from it, and is played anew. */
export function setStand({ game, onChange }: GameProps, stand: number, text: string | null): void {
  const earlier = Array.from({ length: stand }, (_, at) => game.stands[at] ?? null);
  onChange({ ...game, stands: [...earlier, text] }, stand === 0);
}

export async function roll(props: GameProps): Promise<void> {
  setStand(props, 0, typed(await ask("roll", [randomSeed(), Number(props.view.options.k)])));
}
