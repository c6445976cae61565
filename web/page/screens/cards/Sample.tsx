// The map and the cards, following the table.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Desk } from "../../library/types";
import { Select } from "../../parts/Control";
import { Picture } from "../../parts/Picture";
import { fadedIf } from "../../parts/stale";
import { useAnswer } from "../../state/answer";
import { say } from "../../state/catalogue";
import { desk } from "../../state/desk";

type Pair = [across: string, up: string];

export function Sample(): JSX.Element | null {
  const [chosen, choose] = useState<Pair | null>(null);
  // The best pair changes with the rows, and the map must not change under her eyes.
  const first = useRef<{ pair: Pair; desk: Desk }>(undefined);
  const kept = first.current?.desk === desk.value ? undefined : first.current?.pair;
  const { answer, isStale } = useAnswer("sample", chosen ?? kept ?? null);
  if (!answer) return null;
  first.current ??= { pair: answer.pair, desk: desk.value };
  const { summary, pairs, pair, map, cards, verdict, is_playable, reasons } = answer;
  return (
    <section id="sample" {...fadedIf(isStale, "stack")} aria-labelledby="sample-title">
      <h2 id="sample-title">{summary}</h2>
      <Picture of={cards} />
      <Select
        name="pair"
        label={say("web-map-of")}
        value={pair}
        choices={pairs}
        onChange={choose}
      />
      <Picture of={map} />
      {reasons.length === 0 ? (
        <p class="verdict">{verdict}</p>
      ) : (
        <details class={`verdict ${is_playable ? "" : "is-poor"}`}>
          <summary>{verdict}</summary>
          {reasons.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </details>
      )}
    </section>
  );
}
