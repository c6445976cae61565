// Who is in the class, where they sit, and what each of them needs.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, Seat } from "../../library/types";
import { DownloadButton, FileButton, NextButton } from "../../parts/Buttons";
import { TextField, useShownField } from "../../parts/Control";
import { Icon } from "../../parts/Icon";
import { Option } from "../../parts/Option";
import { Art } from "../../parts/Picture";
import { fadedIf } from "../../parts/stale";
import { mistake, useAnswer } from "../../state/answer";
import { say } from "../../state/catalogue";
import { ask, change, desk, hasWholeClass, tweak } from "../../state/desk";
import { DrawDialog } from "./DrawDialog";
import { GroupDialog } from "./GroupDialog";
import { Groups } from "./Groups";
import { NEWCOMER, PupilDialog } from "./PupilDialog";

type Opened = { seat: Seat } | { group?: number } | "draw";

export function MyClass(): JSX.Element {
  const { answer: view, isStale } = useAnswer("class", null);
  const [opened, open] = useState<Opened>();
  const { list, pupils, groups } = desk.value;
  const hasNames = pupils.length > 0 || groups.some((group) => "names" in group);
  const isCounted = !hasWholeClass(desk.value);
  const close = () => {
    open(undefined);
  };
  return (
    <div class="workbench is-class">
      <div class="panel stack">
        {isCounted ? (
          <Names />
        ) : (
          <Listed
            onAdd={() => {
              open({ seat: NEWCOMER });
            }}
          />
        )}
        {list.trim() === "" && isCounted && <Option name="pupils" hint={say("web-pupils-hint")} />}
        {list === "" && isCounted && hasNames && <ClearButton />}
        <div class="buttons is-ending">
          <NextButton to="print" />
        </div>
      </div>
      <section {...fadedIf(isStale, "stack")} aria-labelledby="class-summary">
        <header class="heading">
          <div>
            <h2 id="class-summary">{view?.summary}</h2>
            <p class="hint">{say(hintFor(view))}</p>
          </div>
          <div class="buttons">
            {view?.is_listed && (
              <button
                id="draw"
                onClick={() => {
                  open("draw");
                }}
              >
                <Icon name="die" />
                {say("web-draw")}
              </button>
            )}
            <button
              id="whole-class"
              onClick={() => {
                open({});
              }}
            >
              <Icon name="sliders" />
              {say("web-whole-class")}
            </button>
          </div>
        </header>
        {view?.notes.map((line) => (
          <p key={line} class="note">
            {line}
          </p>
        ))}
        {view && (
          <Groups
            view={view}
            onSeat={(seat) => {
              open({ seat });
            }}
            onGroup={(group) => {
              open({ group });
            }}
          />
        )}
        {view?.groups.length === 0 && (
          <div class="empty">
            <Art name="everyone" />
          </div>
        )}
      </section>
      {view && opened === "draw" && <DrawDialog view={view} onClose={close} />}
      {view &&
        typeof opened === "object" &&
        ("seat" in opened ? (
          <PupilDialog seat={opened.seat} view={view} onClose={close} />
        ) : (
          <GroupDialog
            isListed={view.is_listed}
            group={view.groups.find(({ number }) => number === opened.group)}
            onClose={close}
          />
        ))}
    </div>
  );
}

function hintFor(view?: ClassView): `web-${string}` {
  if (view?.groups.length === 0) return "web-masters-hint";
  return view?.is_listed ? "web-seats-hint" : "web-nameless-hint";
}

/** The groups follow as she types, so there is no button to forget. */
function Names(): JSX.Element {
  useShownField("list");
  return (
    <>
      <TextField
        name="list"
        label={say("web-class")}
        rows={9}
        value={desk.value.list}
        placeholder={say("web-list-example")}
        hint={say("web-class-hint")}
        mistake={mistake.value?.field === "list" ? mistake.value.message : undefined}
        onChange={(list) => {
          tweak((desk) => ({ ...desk, list }));
        }}
      />
      <FileButton wanted="class">{say("web-choose-list")}</FileButton>
    </>
  );
}

function Listed({ onAdd }: { onAdd: () => void }): JSX.Element {
  return (
    <>
      <div class="portrait">
        <Art name="everyone" />
      </div>
      <button id="add-pupil" onClick={onAdd}>
        <Icon name="plus" />
        {say("web-add-pupil")}
      </button>
      <DownloadButton question="save_plan" asked={null}>
        {say("web-plan-save")}
      </DownloadButton>
      <FileButton wanted="class">{say("web-other-list")}</FileButton>
      <ClearButton />
      <p class="hint">{say("web-names-stay")}</p>
    </>
  );
}

function ClearButton(): JSX.Element {
  return (
    <button id="clear-class" onClick={() => void change(() => ask("clear_class", null))}>
      <Icon name="close" />
      {say("web-clear")}
    </button>
  );
}
