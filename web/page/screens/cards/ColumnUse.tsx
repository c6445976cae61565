// What a column is used for, and how it is printed as a feature.

import type { JSX } from "preact";
import type { Column, Feature } from "../../library/types";
import { IconButton } from "../../parts/Buttons";
import { Select } from "../../parts/Control";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { say } from "../../state/catalogue";
import { changeCards } from "./changeCards";
import { TypedChange } from "./TypedChange";

interface Props {
  column: Column;
  onOpen: () => void;
}

export function ColumnUse({
  column: { place: at, header, purpose, purposes, why, is_offered, feature },
  onOpen,
}: Props): JSX.Element {
  return (
    <div class="use">
      {purposes.length > 1 ? (
        <Select
          name={`use-${at}`}
          label={`${say("web-use-of")}: ${header}`}
          hidesLabel
          value={purpose}
          choices={purposes.map((own) => [own, say(`web-use-${own}`)])}
          onChange={(purpose) => void changeCards({ kind: "purpose", column: at, purpose })}
        />
      ) : (
        <b>{say(`web-use-${purpose}`)}</b>
      )}
      {purpose === "unused" && <p class={is_offered ? "offer" : "hint"}>{why}</p>}
      {feature && feature.words.length > 0 && <Words words={feature.words} column={at} />}
      {feature && (
        <button class="quiet" aria-label={`${say("web-adjust")}: ${header}`} onClick={onOpen}>
          <Icon name="sliders" />
          {say("web-adjust")}
        </button>
      )}
    </div>
  );
}

function Words({ words, column }: { words: string[]; column: number }): JSX.Element {
  const move = (word: string, to: number) => {
    const ordered = words.filter((other) => other !== word);
    ordered.splice(to, 0, word);
    const button = document.activeElement as HTMLElement | null;
    // A button loses the focus when its line is moved.
    void changeCards({ kind: "words", column, words: ordered }).then(() =>
      setTimeout(() => button?.focus(), 100),
    );
  };
  return (
    <>
      <p class="offer">{say("web-order-words")}</p>
      <ol class="words">
        {words.map((word, at) => (
          <li key={word}>
            <span>{word}</span>
            <IconButton
              icon="up"
              label={`${word}: ${say("web-earlier")}`}
              isSpent={at === 0}
              onClick={() => {
                move(word, at - 1);
              }}
            />
            <IconButton
              icon="down"
              label={`${word}: ${say("web-later")}`}
              isSpent={at === words.length - 1}
              onClick={() => {
                move(word, at + 1);
              }}
            />
          </li>
        ))}
      </ol>
    </>
  );
}

interface DialogProps {
  feature: Feature;
  column: number;
  onClose: () => void;
}

export function FeatureDialog({
  feature: { name, unit, steps, words },
  column,
  onClose,
}: DialogProps): JSX.Element {
  return (
    <Dialog title={say("web-use-feature")} onClose={onClose}>
      <TypedChange
        name="feature"
        label={say("web-feature-name")}
        value={name}
        change={(text) => ({ kind: "name", column, text })}
      />
      {words.length === 0 && (
        <TypedChange
          name="measure"
          label={say("web-unit")}
          value={unit}
          change={(text) => ({ kind: "unit", column, text })}
        />
      )}
      {steps !== null && (
        <TypedChange
          name="steps"
          waitsForEnd
          label={say("web-steps")}
          hint={say("web-steps-hint")}
          value={steps}
          change={(text) => ({ kind: "steps", column, text })}
        />
      )}
    </Dialog>
  );
}
