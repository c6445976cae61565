// One pupil's name, needs and group.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClassView, Pupil, Seat } from "../../library/types";
import { Chips, type Choice, Select, TextField, Tick } from "../../parts/Control";
import { Dialog } from "../../parts/Dialog";
import { fieldOf, say } from "../../state/catalogue";
import { ask, change, desk, settled } from "../../state/desk";
import { edit } from "./edit";

export const NEWCOMER: Seat = {
  index: null,
  pupil: { name: "", lang: null, wording: null, large: false, level: null, group: null },
  needs: [],
  mistake: null,
};

interface Props {
  seat: Seat;
  view: ClassView;
  onClose: () => void;
}

function choicesOf(key: string): Choice<string | null>[] {
  return (fieldOf(key)?.own_choices ?? []) as Choice<string>[];
}

export function PupilDialog({ seat, view, onClose }: Props): JSX.Element {
  const [pupil, setPupil] = useState(seat.pupil);
  // One who was not known gets her place on the desk with the first thing that is said of her.
  const index = useRef(seat.index);
  const set = (changed: Partial<Pupil>) => {
    const next = { ...pupil, ...changed };
    setPupil(next);
    void change(async () => {
      const outcome = await ask("edit_class", { kind: "set", index: index.current, pupil: next });
      index.current ??= outcome.desk.pupils.length - 1;
      return outcome;
    });
  };
  const at = index.current;
  const isHers = (own: Seat) => at !== null && own.index === at;
  const group = view.groups.find(({ seats }) => seats.some(isHers));
  const open = view.groups.filter((own) => !own.is_full || own === group);
  const groups = open.map(({ number, title, size }): Choice<number | null> => [
    number,
    `${title} · ${size}`,
  ]);
  const close = () => {
    onClose();
    // Her button is a new one if she has moved.
    void settled().then(() =>
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>(`[data-seat="${index.current}"]`)?.focus(),
      ),
    );
  };
  const remove = at !== null && (
    <button
      type="button"
      id="remove-pupil"
      class="quiet"
      onClick={() => {
        // A second click must not find the button, and remove the next pupil too.
        onClose();
        void edit({ kind: "remove", index: at });
      }}
    >
      {say(view.is_listed ? "web-remove-pupil" : "web-forget-pupil")}
    </button>
  );
  const classLanguage = desk.value.options.lang;
  const languages = choicesOf("lang").filter(([code]) => code !== classLanguage);
  const usualLevel =
    desk.value.groups[(group?.number ?? 0) - 1]?.level ??
    desk.value.options.level ??
    fieldOf("level")?.default;
  return (
    <Dialog title={seat.pupil.name || say("web-pupil")} action={remove} onClose={close}>
      <TextField
        name="name"
        label={say("web-name")}
        value={pupil.name}
        mistake={group?.seats.find(isHers)?.mistake ?? undefined}
        onChange={(name) => {
          set({ name });
        }}
      />
      <Chips
        name="level"
        label={fieldOf("level")?.label ?? ""}
        value={pupil.level ?? (usualLevel as string)}
        choices={choicesOf("level")}
        onChange={(level) => {
          set({ level: level === usualLevel ? null : level });
        }}
      />
      <p class="hint">{say(`web-level-${pupil.level ?? (usualLevel as string)}`)}</p>
      <Chips
        name="home"
        label={say("web-home-language")}
        value={pupil.lang}
        choices={[[null, say("web-none")], ...languages]}
        onChange={(lang) => {
          set({ lang });
        }}
      />
      <Tick
        name="large"
        label={fieldOf("large")?.label ?? ""}
        value={pupil.large}
        onChange={(large) => {
          set({ large });
        }}
      />
      {group && at !== null && (
        <Select
          name="group"
          label={say("web-group")}
          value={group.number}
          choices={view.is_listed ? [...groups, [null, say("web-a-new-group")]] : groups}
          onChange={(group) => void edit({ kind: "move", index: at, group })}
        />
      )}
    </Dialog>
  );
}
