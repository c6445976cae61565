// Drawing the groups again.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, JsonValue } from "../../library/types";
import { Chips, TextField } from "../../parts/Control";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { randomSeed } from "../../parts/chance";
import { fieldOf, say } from "../../state/catalogue";
import { desk } from "../../state/desk";
import { edit } from "./edit";

export function DrawDialog({
  view,
  onClose,
}: {
  view: ClassView;
  onClose: () => void;
}): JSX.Element {
  const field = fieldOf("grouping");
  const [count, setCount] = useState(String(view.groups.length));
  const [grouping, setGrouping] = useState<JsonValue>(
    desk.value.options.grouping ?? field?.choices[0]?.[0] ?? null,
  );
  const draw = async () => {
    const options = { grouping, groups: count.trim() || null };
    if (await edit({ kind: "draw", seed: randomSeed(), options })) onClose();
  };
  const action = (
    <button
      id="draw-now"
      class="primary"
      onClick={(event) => {
        event.preventDefault();
        void draw();
      }}
    >
      <Icon name="die" />
      {say("web-draw-now")}
    </button>
  );
  return (
    <Dialog title={say("web-draw")} closing={say("web-cancel")} action={action} onClose={onClose}>
      <TextField
        name="groups"
        label={fieldOf("groups")?.label ?? ""}
        isNumber
        value={count}
        hint={say("web-draw-hint")}
        onChange={setCount}
      />
      <Chips
        name="grouping"
        label={field?.label ?? ""}
        value={grouping}
        choices={field?.choices ?? []}
        onChange={setGrouping}
      />
    </Dialog>
  );
}
