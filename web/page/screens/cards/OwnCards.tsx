// From a spreadsheet or a form's export to cards.

import type { JSX } from "preact";
import type { CardsView } from "../../library/types";
import { DownloadButton, FileButton, NextButton } from "../../parts/Buttons";
import { Select } from "../../parts/Control";
import { Art } from "../../parts/Picture";
import { useAnswer } from "../../state/answer";
import { catalogue, say } from "../../state/catalogue";
import { ask, change, desk, tweak } from "../../state/desk";
import { changeCards } from "./changeCards";
import { Sample } from "./Sample";
import { Table } from "./Table";
import { TypedChange } from "./TypedChange";

export function OwnCards(): JSX.Element {
  const { answer: view, isStale } = useAnswer("cards", null);
  const { cards, wording } = desk.value;
  return (
    <div class="stack">
      {wording !== null && (
        <div class="banner">
          <p>
            {say("web-own-wording")} {wording}
          </p>
          <button id="drop-wording" onClick={() => void change(() => ask("drop_wording", null))}>
            {say("web-drop-wording")}
          </button>
        </div>
      )}
      {cards && view && !isStale && <Proposal view={view} />}
      {(!cards || isStale) && <Invitation />}
    </div>
  );
}

function DropCardsButton(): JSX.Element {
  return (
    <button id="drop-cards" onClick={() => void change(() => ask("drop_cards", null))}>
      {say("web-use-built-in")}
    </button>
  );
}

function PassedOver(): JSX.Element {
  const { name = "", title } = catalogue.value.lessons[0] ?? {};
  return (
    <div class="banner">
      <p>{say("web-says-monsters-instead")}</p>
      <button onClick={() => tweak((desk) => ({ ...desk, lesson: name }))}>
        {say("web-choose-lesson")} {title}
      </button>
    </div>
  );
}

function Invitation(): JSX.Element {
  return (
    <section class="invitation" aria-labelledby="own-title">
      <Art name="delivery" />
      <div class="stack">
        <h2 id="own-title">{say("web-own")}</h2>
        <p>{say("web-own-text")}</p>
        <ul>
          {["table", "survey", "photos"].map((tip) => (
            <li key={tip}>{say(`web-own-${tip}`)}</li>
          ))}
        </ul>
        <div class="drop-zone">
          <p>{say("web-drop")}</p>
          <FileButton wanted="cards" isPrimary>
            {say("web-choose-files")}
          </FileButton>
          {desk.value.cards && <DropCardsButton />}
        </div>
        <p class="hint">{say("web-starter-hint")}</p>
        <div class="buttons">
          <DownloadButton question="starter" asked={null} look="quiet">
            {say("web-starter")}
          </DownloadButton>
        </div>
      </div>
    </section>
  );
}

function Proposal({ view }: { view: CardsView }): JSX.Element {
  const { file, sheets, sheet, title, story, lack, notes, is_used_whole, card_count } = view;
  return (
    <div class="workbench is-cards">
      <section class="stack" aria-labelledby="table-title">
        <header class="heading">
          <div>
            <h2 id="table-title">{file}</h2>
            <p class="hint">{view.hint}</p>
          </div>
          <div class="buttons">
            <FileButton wanted="cards">{say("web-choose-files")}</FileButton>
            <DropCardsButton />
          </div>
        </header>
        {lack && (
          <p id="lack" class="banner is-mistake" role="alert">
            {lack}
          </p>
        )}
        {view.is_passed_over && <PassedOver />}
        {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
        {sheets.length > 0 && (
          <Select
            name="sheet"
            label={say("web-sheet")}
            value={sheet}
            choices={sheets.map((name) => [name, name])}
            onChange={(name) => void changeCards({ kind: "sheet", name })}
          />
        )}
        <details class="panel" id="about-cards">
          <summary>{say("web-about-cards")}</summary>{" "}
          <div class="about-cards">
            <TypedChange
              name="title"
              label={say("web-title")}
              hint={say("web-title-hint")}
              value={title}
              change={(text) => ({ kind: "title", text })}
            />
            {is_used_whole || (
              <TypedChange
                name="take"
                waitsForEnd
                label={say("web-take")}
                hint={say("web-take-hint")}
                value={String(card_count)}
                change={(text) => ({ kind: "take", text })}
              />
            )}
            <TypedChange
              name="story"
              label={say("web-story")}
              rows={3}
              value={story}
              change={(text) => ({ kind: "story", text })}
            />
          </div>
        </details>
        <Table view={view} />
      </section>
      <div class="panel stack sample">
        {lack ? (
          <div class="empty">
            <Art name="pip-wondering" />
          </div>
        ) : (
          <>
            <NextButton to="print" />
            <Sample />
          </>
        )}
      </div>
    </div>
  );
}
