// A map that takes stars by a click, and what is said about it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../parts/Icon";
import { Picture } from "../../parts/Picture";
import { say } from "../../state/catalogue";
import { type Cell, type GameProps, roll, setStand, typed } from "./game";

export function Board(props: GameProps & { place?: number }): JSX.Element {
  const { name, title, remark, mistake, stars, stand, is_thrown } = props.view;
  const start = props.game.stands[0];
  return (
    <article class="board" aria-label={`${say("web-game")} ${props.place ?? ""}`}>
      <div class="told" aria-live="polite">
        <p class="map-name">
          {props.place && <i>{props.place}</i>}
          {name}
        </p>
        <h2>{title}</h2>
        <p class={mistake === null ? "remark" : "remark mistake"}>{mistake ?? remark}</p>
        <ul class="tally">
          {stars.map(({ letter, colour, count, place }) => (
            <li key={letter}>
              <b style={{ background: colour }}>{letter}</b>
              <span class="place">{place}</span> {count && <span>{count}</span>}
            </li>
          ))}
        </ul>
        <div class="buttons">
          {stand === 0 && stars.every(({ count }) => count === null) && (
            <>
              <button class="roll" onClick={() => void roll(props)}>
                <Icon name="die" />
                {say("web-roll")}
              </button>
              {start && (
                <button
                  class="clear"
                  onClick={() => {
                    setStand(props, 0, "");
                  }}
                >
                  {say("web-clear-stars")}
                </button>
              )}
            </>
          )}
          {stand !== null && stand > 0 && props.game.stands[stand] && (
            <button class="restore" onClick={() => setStand(props, stand, null)}>
              {say("web-by-rule")}
            </button>
          )}
          {is_thrown && stand !== null && <p class="hint">{say("web-move-hint")}</p>}
        </div>
      </div>
      <Map {...props} />
    </article>
  );
}

/** A star is moved by dragging it, or by a click on it and one on its new cell. */
function Map(props: GameProps): JSX.Element {
  const {
    picture,
    cells: [left, top, width, height],
    side,
    stars,
    stand,
    is_thrown,
  } = props.view;
  const [held, hold] = useState<number>();
  const cells = stars.map(({ cell }) => cell);
  const starOn = ([x, y]: Cell) => cells.findIndex((own) => own[0] === x && own[1] === y);
  const cellAt = ({ currentTarget, clientX, clientY }: PointerEvent): Cell => {
    const area = (currentTarget as Element).getBoundingClientRect();
    const step = (share: number) => Math.max(1, Math.min(side, Math.ceil(share * side)));
    return [step((clientX - area.left) / area.width), step((area.bottom - clientY) / area.height)];
  };
  const press = (event: PointerEvent) => {
    const star = starOn(cellAt(event));
    if (star >= 0 && stand !== null) hold(star === held ? undefined : star);
  };
  const release = (event: PointerEvent) => {
    const cell = cellAt(event);
    if (stand === null || starOn(cell) >= 0 || (held === undefined && is_thrown)) return;
    const moved =
      held === undefined ? [...cells, cell] : cells.map((own, at) => (at === held ? cell : own));
    hold(undefined);
    setStand(props, stand, typed(moved));
  };
  const percent = (share: number) => `${share * 100}%`;
  return (
    <div class="map">
      <Picture of={picture} />
      <div
        class={`cells ${is_thrown && held === undefined ? "" : "is-open"}`}
        style={{
          left: percent(left),
          top: percent(top),
          width: percent(width),
          height: percent(height),
          "--side": side,
        }}
        onPointerDown={press}
        onPointerUp={release}
      >
        {stand !== null &&
          cells.map(([x, y], at) => (
            <span
              key={at}
              class={at === held ? "is-held" : ""}
              style={{ gridColumn: x, gridRow: side + 1 - y }}
            />
          ))}
      </div>
    </div>
  );
}
