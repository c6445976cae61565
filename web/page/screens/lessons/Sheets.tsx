// The chosen lesson's real pages, large enough to read.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Pick } from "../../library/types";
import { IconButton } from "../../parts/Buttons";
import { Chips, Select } from "../../parts/Control";
import { allowArt, Picture } from "../../parts/Picture";
import { fadedIf } from "../../parts/stale";
import { useAnswer } from "../../state/answer";
import { lesson, say } from "../../state/catalogue";
import { changesUnderWay } from "../../state/desk";
import { useIsPaused } from "../../state/pause";

export function Sheets(): JSX.Element {
  const [pick, setPick] = useState<Pick>({ part: 0, printable: 0, page: 0 });
  const { answer: preview, isCurrent, isStale } = useAnswer("preview", pick);
  const parts = useAnswer("parts", null).answer ?? [];
  const [shown, setShown] = useState<string>();
  const { picture, page = 0, pages = 0, label, warnings = [] } = preview ?? {};
  const isReady = isCurrent && changesUnderWay.value === 0 && (!picture || picture.svg === shown);
  useEffect(() => {
    if (isReady || isStale) allowArt();
  }, [isReady, isStale]);
  const printables = parts[pick.part]?.printables ?? [];
  const turnTo = (page: number) => {
    setPick({ ...pick, page });
  };
  return (
    <section
      id="preview"
      {...fadedIf(isStale, "sheets")}
      aria-label={say("web-preview")}
      data-preview-ready={isReady || undefined}
    >
      <header>
        <div>
          <h2>{lesson.value?.title}</h2>
          <p>{lesson.value?.text}</p>
        </div>
        {parts.length > 1 && (
          <Select
            name="part"
            label={say("web-lesson")}
            hidesLabel
            value={pick.part}
            choices={parts.map(({ title }, at) => [at, title])}
            onChange={(part) => {
              setPick({ part, printable: 0, page: 0 });
            }}
          />
        )}
        <div class="pager">
          <IconButton
            id="previous-page"
            icon="left"
            label={say("web-previous")}
            isSpent={page === 0}
            onClick={() => {
              turnTo(page - 1);
            }}
          />
          <span aria-live="polite">{picture && label}</span>
          <IconButton
            id="next-page"
            icon="right"
            label={say("web-next")}
            isSpent={page >= pages - 1}
            onClick={() => {
              turnTo(page + 1);
            }}
          />
        </div>
      </header>
      <Chips
        name="printable"
        label={say("web-sheet-kinds")}
        hidesLabel
        value={Math.min(pick.printable, printables.length - 1)}
        choices={printables.map((title, at) => [at, title])}
        onChange={(printable) => {
          setPick({ ...pick, printable, page: 0 });
        }}
      />
      {warnings.map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
      <div class="desk-top">
        {picture && <Picture of={picture} onShown={setShown} />}
        {preview && !picture && <p class="note">{say("web-all-laminated")}</p>}
      </div>
      {printables.map((_, printable) => (
        <Ahead key={printable} pick={{ part: pick.part, printable, page: 0 }} />
      ))}
    </section>
  );
}

/** Has a kind of sheet laid out before she asks for it. */
function Ahead({ pick }: { pick: Pick }): null {
  useAnswer("jobs", useIsPaused() ? pick : undefined);
  return null;
}
