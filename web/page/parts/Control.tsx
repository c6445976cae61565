// The form's controls, each with its label, and any mistake beside it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import type { JsonValue } from "../library/types";

/** The fields on this screen that show their own mistakes. */
export const shownFields = signal<string[]>([]);

export function useShownField(key: string): void {
  useLayoutEffect(() => {
    shownFields.value = [...shownFields.peek(), key];
    return () => (shownFields.value = shownFields.peek().filter((other) => other !== key));
  }, [key]);
}

export type Choice<T = JsonValue> = [value: T, label: string];

interface Props<T> {
  name: string;
  label: string;
  value: T;
  onChange: (value: T) => void;
  hint?: string;
}

interface TextProps extends Props<string> {
  placeholder?: string;
  mistake?: string;
  isNumber?: boolean;
  rows?: number;
  /** When she leaves the field, or presses Enter. */
  onDone?: () => void;
}

export function TextField(props: TextProps): JSX.Element {
  const { name, label, value, onChange, hint, placeholder, mistake, isNumber, rows, onDone } =
    props;
  const id = useId();
  const shared = {
    id,
    name,
    value,
    placeholder,
    autocomplete: "off",
    // Some browsers send what they check to their makers.
    spellcheck: false,
    onChange: onDone,
    "aria-invalid": mistake !== undefined,
    "aria-describedby": `${id}-note`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      onChange(currentTarget.value);
    },
  };
  return (
    <div class={`field is-${name}`}>
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={rows} />
      ) : (
        <input {...shared} type="text" inputMode={isNumber ? "numeric" : "text"} />
      )}
      <p id={`${id}-note`} class={mistake ? "mistake" : "hint"} aria-live="polite">
        {mistake ?? hint}
      </p>
    </div>
  );
}

export function Tick({ name, label, value, onChange, hint }: Props<boolean>): JSX.Element {
  return (
    <label class={`tick is-${name}`}>
      <input
        type="checkbox"
        name={name}
        checked={value}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
      <span>
        {label}
        {hint && <small class="hint">{hint}</small>}
      </span>
    </label>
  );
}

interface ChoiceProps<T> extends Props<T> {
  choices: Choice<T>[];
  hidesLabel?: boolean;
}

function placeOf<T>(value: T, choices: Choice<T>[]): number {
  return choices.findIndex(([own]) => String(own) === String(value));
}

export function Select<T>(props: ChoiceProps<T>): JSX.Element {
  const { name, label, value, onChange, hidesLabel } = props;
  // A plan may hold a value that is not offered, such as a pair the other way round.
  const choices =
    placeOf(value, props.choices) < 0
      ? [...props.choices, [value, String(value)] as Choice<T>]
      : props.choices;
  const id = useId();
  const pick = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const choice = choices[currentTarget.selectedIndex];
    if (choice) onChange(choice[0]);
  };
  return (
    <div class={`field is-${name}`}>
      <label for={id} class={hidesLabel ? "unseen" : ""}>
        {label}
      </label>
      <select id={id} name={name} value={String(value)} onChange={pick}>
        {choices.map(([own, text]) => (
          <option key={String(own)} value={String(own)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** For a few short choices, all in sight. */
export function Chips<T>({
  name,
  label,
  value,
  choices,
  onChange,
  hidesLabel,
}: ChoiceProps<T>): JSX.Element {
  const chosen = placeOf(value, choices);
  return (
    <fieldset class={`field is-${name}`}>
      <legend class={hidesLabel ? "unseen" : ""}>{label}</legend>
      <div class="chips">
        {choices.map(([own, text], at) => (
          <label key={String(own)}>
            <input
              type="radio"
              name={name}
              value={String(own)}
              checked={at === chosen}
              onChange={() => {
                onChange(own);
              }}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
