import type { Change } from "../../library/types";
import { ask, change } from "../../state/desk";

export function changeCards(made: Change, refused?: (fault: unknown) => void): Promise<boolean> {
  return change(() => ask("change_cards", made), refused);
}
