// Whose game it is, and its stars for those who would sooner type than click.

import type { JSX } from "preact";
import type { JsonValue } from "../../library/types";
import { DownloadButton } from "../../parts/Buttons";
import { Select, TextField } from "../../parts/Control";
import { OptionControl, type Options } from "../../parts/Option";
import { fieldOf, say } from "../../state/catalogue";
import { type GameProps, setStand, typed } from "./game";

export function GameForm(props: GameProps & { place?: number }): JSX.Element {
  const { game, view, onChange, place } = props;
  const { groups, options, features, stars, stand, mistake, is_thrown } = view;
  const choose = (chosen: Options, stands = game.stands.slice(0, 1)) => {
    onChange({ ...game, options: { ...game.options, ...chosen }, stands }, true);
  };
  const axes = options.axes as [string, string];
  const setAxis = (axis: 0 | 1, key: string) => {
    const other = axes[1 - axis] === key ? axes[axis] : (axes[1 - axis] ?? key);
    choose({ axes: axis === 0 ? [key, other] : [other, key] });
  };
  const control = (key: string, onChange: (value: JsonValue) => void) => {
    const field = fieldOf(key);
    return field && <OptionControl field={field} value={options[key]} onChange={onChange} />;
  };
  // A mistake empties the map, and the field that holds it must stay.
  const moved = mistake === null ? stand : game.stands.length - 1;
  const standField = (stand: number, label: string, fallback: string) => (
    <TextField
      name={stand === 0 ? "throw" : "stand"}
      label={label}
      value={game.stands[stand] ?? fallback}
      hint={stand === 0 ? say("web-throw-hint") : say("web-stand-hint")}
      mistake={stand === moved ? (mistake ?? undefined) : undefined}
      onChange={(text) => {
        setStand(props, stand, text);
      }}
    />
  );
  return (
    <fieldset class="game-form">
      <legend class={place ? "" : "unseen"}>
        {say("web-game")} {place}
      </legend>
      {groups.length > 0 && (
        <Select
          name="group"
          label={say("web-group")}
          value={Math.min(game.group, groups.length - 1)}
          choices={groups.map((name, at) => [at, name])}
          onChange={(group) => {
            onChange({ group, options: {}, stands: [] }, true);
          }}
        />
      )}
      {control("k", (k) => {
        choose({ k }, []);
      })}
      <Select
        name="across"
        label={say("web-across")}
        value={axes[0]}
        choices={features}
        onChange={(key) => {
          setAxis(0, key);
        }}
      />
      <Select
        name="up"
        label={say("web-up")}
        value={axes[1]}
        choices={features}
        onChange={(key) => {
          setAxis(1, key);
        }}
      />
      {control("rule", (rule) => {
        choose({ rule });
      })}
      {standField(0, say("web-start"), "")}
      {moved !== null &&
        moved > 0 &&
        standField(moved, say("web-stand"), typed(stars.map(({ cell }) => cell)))}
      {is_thrown && (
        <DownloadButton question="overlay" asked={{ ...game, step: 0 }} look="quiet">
          {say("web-download-overlay")}
        </DownloadButton>
      )}
      {is_thrown && game.stands.slice(1).some(Boolean) && (
        <p class="hint">{say("web-overlay-by-rule")}</p>
      )}
    </fieldset>
  );
}
