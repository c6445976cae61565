// A control for one of the library's options, made from its description.

import type { JSX } from "preact";
import type { Desk, Field, JsonValue } from "../library/types";
import { mistake } from "../state/answer";
import { fieldOf, say } from "../state/catalogue";
import { desk, tweak } from "../state/desk";
import { Chips, type Choice, Select, TextField, Tick, useShownField } from "./Control";

export type Options = Desk["options"];

export function withOption(options: Options, { key, rivals }: Field, value: JsonValue): Options {
  const others = Object.entries(options).filter(([own]) => own !== key && !rivals.includes(own));
  return Object.fromEntries(value === null ? others : [...others, [key, value]]);
}

interface ControlProps {
  field: Field;
  value: JsonValue | undefined;
  onChange: (value: JsonValue) => void;
  look?: "chips" | "bare";
  hint?: string;
  mistake?: string;
}

export function OptionControl({
  field,
  value,
  onChange,
  look,
  hint,
  mistake,
}: ControlProps): JSX.Element {
  const { key: name, label, is_flag, is_number } = field;
  const [shared, chosen] = [{ name, label, onChange }, value ?? field.default];
  if (is_flag) return <Tick {...shared} value={chosen === true} hint={hint} />;
  if (field.choices.length === 0) {
    const text = typeof chosen === "string" || typeof chosen === "number" ? String(chosen) : "";
    return (
      <TextField {...shared} value={text} isNumber={is_number} hint={hint} mistake={mistake} />
    );
  }
  const unset: Choice[] = field.default === null ? [[null, say("web-by-year")]] : [];
  const choices = [...unset, ...field.choices];
  if (look === "chips") return <Chips {...shared} value={chosen} choices={choices} />;
  return <Select {...shared} value={chosen} choices={choices} hidesLabel={look === "bare"} />;
}

/** One of the whole class's. */
export function Option({
  name,
  ...rest
}: { name: string } & Pick<ControlProps, "look" | "hint">): JSX.Element | null {
  const field = fieldOf(name);
  // Only what is typed has room for a mistake beside it.
  useShownField(field?.choices.length === 0 ? name : "");
  if (!field) return null;
  const set = (value: JsonValue) => {
    tweak((desk) => ({ ...desk, options: withOption(desk.options, field, value) }));
  };
  const own = mistake.value?.field === name ? mistake.value.message : undefined;
  return (
    <OptionControl
      {...rest}
      field={field}
      value={desk.value.options[name]}
      onChange={set}
      mistake={own}
    />
  );
}
