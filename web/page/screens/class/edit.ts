import type { Edit } from "../../library/types";
import { ask, change } from "../../state/desk";

export function edit(made: Edit): Promise<boolean> {
  return change(() => ask("edit_class", made));
}
