// A text of the bank's. It holds as she types, for as long as the library accepts it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../library/connection";
import type { Change } from "../../library/types";
import { TextField } from "../../parts/Control";
import { tellFailure } from "../../state/notice";
import { changeCards } from "./changeCards";

interface Props {
  name: string;
  label: string;
  value: string;
  change: (text: string) => Change;
  hint?: string;
  rows?: number;
}

export function TypedChange({ value, change, ...rest }: Props): JSX.Element {
  // The library tidies what it is given, which must not move her caret.
  const [typed, setTyped] = useState<string>();
  const [mistake, setMistake] = useState<string>();
  const refused = (fault: unknown) => {
    if (fault instanceof Refused) setMistake(fault.message);
    else tellFailure(fault);
  };
  const type = async (text: string) => {
    setTyped(text);
    if (await changeCards(change(text), refused)) setMistake(undefined);
  };
  return (
    <div
      onFocusOut={() => {
        if (!mistake) setTyped(undefined);
      }}
    >
      <TextField
        {...rest}
        value={typed ?? value}
        mistake={mistake}
        onChange={(text) => void type(text)}
      />
    </div>
  );
}
