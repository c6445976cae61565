// Her table itself, with a use to pick above each column.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardsView, Row } from "../../library/types";
import { say } from "../../state/catalogue";
import { changeCards } from "./changeCards";
import { ColumnUse, FeatureDialog } from "./ColumnUse";

export function Table({ view }: { view: CardsView }): JSX.Element {
  const { columns, rows, is_used_whole } = view;
  const [opened, open] = useState<number>();
  const feature = columns[opened ?? -1]?.feature;
  const looks = columns.map(({ purpose }) => `is-${purpose}`);
  return (
    <div class="table-frame" tabIndex={0} role="group" aria-labelledby="table-title">
      <table class="proposal">
        <thead>
          <tr class="uses">
            <td>
              {is_used_whole || (
                <button
                  id="no-rows"
                  class="quiet"
                  onClick={() =>
                    void changeCards(
                      view.card_count > 0 ? { kind: "no_rows" } : { kind: "take", text: "" },
                    )
                  }
                >
                  {say(view.card_count > 0 ? "web-untick" : "web-tick")}
                </button>
              )}
            </td>
            {columns.map((column, at) => (
              <td key={at} class={looks[at]}>
                <ColumnUse
                  column={column}
                  onOpen={() => {
                    open(at);
                  }}
                />
              </td>
            ))}
          </tr>
          <tr>
            <th scope="col">{say("web-card")}</th>
            {columns.map(({ header }, at) => (
              <th key={at} scope="col" class={looks[at]}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <TableRow key={row.number} row={row} looks={looks} isFixed={is_used_whole} />
          ))}
        </tbody>
      </table>
      {feature && opened !== undefined && (
        <FeatureDialog
          feature={feature}
          column={columns[opened]?.place ?? 0}
          onClose={() => {
            open(undefined);
          }}
        />
      )}
    </div>
  );
}

function TableRow({
  row,
  looks,
  isFixed,
}: {
  row: Row;
  looks: string[];
  isFixed: boolean;
}): JSX.Element {
  const { number, is_card, is_barred, cells } = row;
  const doubts = cells.flatMap(([, doubt]) => doubt ?? []);
  const toggle = (event: Event) => {
    // The tick follows the library's answer, which may be no.
    event.preventDefault();
    void changeCards({ kind: "row", number, is_card: !is_card });
  };
  return (
    <>
      <tr class={is_card ? "" : "is-left-out"} data-row={number}>
        <th scope="row">
          <label>
            <input
              type="checkbox"
              checked={is_card}
              disabled={isFixed || is_barred}
              onClick={toggle}
            />
            <span class="unseen">{say("web-row")}</span> {number}
          </label>
        </th>
        {cells.map(([text, doubt], at) => (
          <td key={at} class={looks[at]}>
            {doubt === null ? text : <mark>{text || "?"}</mark>}
          </td>
        ))}
      </tr>
      {doubts.length > 0 && (
        <tr class="doubts">
          <td />
          <td colSpan={cells.length}>
            <p>{doubts.join(" ")}</p>
          </td>
        </tr>
      )}
    </>
  );
}
