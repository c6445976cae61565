// The groups as cards, with a seat for each pupil.

import type { JSX } from "preact";
import type { ClassView, GroupCard, Seat } from "../../library/types";
import { IconButton } from "../../parts/Buttons";
import { Icon } from "../../parts/Icon";
import { say } from "../../state/catalogue";
import { dragged, dragHandlers } from "./drag";

interface Props {
  view: ClassView;
  onSeat: (seat: Seat) => void;
  onGroup: (number: number) => void;
}

export function Groups({ view, onSeat, onGroup }: Props): JSX.Element {
  return (
    <div class="groups">
      {view.groups.map((group) => (
        <Group key={group.number} group={group} onSeat={onSeat} onGroup={onGroup} />
      ))}
      {view.is_listed && (
        <div class="group is-new" data-drop="new">
          {say("web-new-group")}
        </div>
      )}
      <Ghost />
    </div>
  );
}

function Group({
  group,
  onSeat,
  onGroup,
}: { group: GroupCard } & Omit<Props, "view">): JSX.Element {
  const { number, title, size, marks, seats } = group;
  return (
    <article class="group" data-drop="group" data-group={number} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span class="size">{size}</span>
        <IconButton
          icon="sliders"
          label={`${title}: ${say("web-group-options")}`}
          onClick={() => {
            onGroup(number);
          }}
        />
      </header>
      {marks.length > 0 && (
        <p class="marks">
          {marks.map((mark) => (
            <span key={mark} class="mark">
              {mark}
            </span>
          ))}
        </p>
      )}
      <ul>
        {seats.map((seat, at) => (
          <li key={seat.index ?? `free-${at}`}>
            <SeatButton
              seat={seat}
              onOpen={() => {
                onSeat(seat);
              }}
            />
          </li>
        ))}
      </ul>
    </article>
  );
}

function SeatButton({ seat, onOpen }: { seat: Seat; onOpen: () => void }): JSX.Element {
  const { index, pupil, needs, mistake } = seat;
  const name = pupil.name || say("web-pupil");
  const known =
    index === null
      ? { onClick: onOpen }
      : { "data-drop": "seat", "data-seat": index, ...dragHandlers(index, name, onOpen) };
  return (
    <button class={`seat ${pupil.name ? "" : "is-nameless"}`} aria-haspopup="dialog" {...known}>
      <span class="grip">{index !== null && <Icon name="grip" />}</span>
      <span class="who">
        <span class="name">{name}</span>
        {needs.map(([key, words]) => (
          <span key={key} class={`mark is-${key}`}>
            {words}
          </span>
        ))}
        {mistake && <span class="mistake">{mistake}</span>}
      </span>
    </button>
  );
}

function Ghost(): JSX.Element | null {
  if (!dragged.value) return null;
  const { name, x, y, isSwap } = dragged.value;
  return (
    <div class="ghost" style={{ left: x, top: y }}>
      {name}
      {isSwap && <small>{say("web-swap")}</small>}
    </div>
  );
}
