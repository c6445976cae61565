// What one group gets, or the whole class.

import type { JSX } from "preact";
import type { Field, GroupCard, JsonValue } from "../../library/types";
import { Select } from "../../parts/Control";
import { Dialog } from "../../parts/Dialog";
import { Option, withOption } from "../../parts/Option";
import { catalogue, say } from "../../state/catalogue";
import { desk, tweak } from "../../state/desk";

interface Props {
  group?: GroupCard;
  isListed: boolean;
  onClose: () => void;
}

function setFor(number: number, field: Field, value: JsonValue): void {
  tweak((desk) => {
    const length = Math.max(desk.groups.length, number);
    const groups = Array.from({ length }, (_, at) => desk.groups[at] ?? {});
    groups[number - 1] = withOption(groups[number - 1] ?? {}, field, value);
    while (groups.length > 0 && Object.keys(groups.at(-1) ?? {}).length === 0) groups.pop();
    return { ...desk, groups };
  });
}

export function GroupDialog({ group, isListed, onClose }: Props): JSX.Element {
  const fields = catalogue.value.fields.filter((field) =>
    group ? field.own_choices : field.section === "group",
  );
  return (
    <Dialog title={group?.title ?? say("web-whole-class")} onClose={onClose}>
      <p class="hint">{say(group ? "web-group-hint" : "web-whole-class-hint")}</p>
      {fields.map((field) =>
        group ? (
          <Select
            key={field.key}
            name={field.key}
            label={field.label}
            value={desk.value.groups[group.number - 1]?.[field.key] ?? null}
            choices={[[null, say("web-as-class")], ...(field.own_choices ?? [])]}
            onChange={(value) => {
              setFor(group.number, field, value);
            }}
          />
        ) : (
          <Option key={field.key} name={field.key} />
        ),
      )}
      <p class="hint">{say("web-map-hint")}</p>
      {!group && !isListed && <Option name="groups" hint={say("web-groups-in-place")} />}
    </Dialog>
  );
}
