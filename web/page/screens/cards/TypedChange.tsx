// A text of the bank's. It holds as she types, for as long as the library accepts it.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Refused } from "../../library/connection";
import type { Change } from "../../library/types";
import { TextField } from "../../parts/Control";
import { settled } from "../../state/desk";
import { tellFailure } from "../../state/notice";
import { changeCards } from "./changeCards";

interface Props {
  name: string;
  label: string;
  value: string;
  change: (text: string) => Change;
  hint?: string;
  rows?: number;
  /** A number on its way to 200 passes 20, which must not take effect. */
  waitsForEnd?: boolean;
}

export function TypedChange({ value, change, waitsForEnd, ...rest }: Props): JSX.Element {
  // The library tidies what it is given, which must not move her caret.
  const [typed, setTyped] = useState<string>();
  const [mistake, setMistake] = useState<string>();
  const frame = useRef<HTMLDivElement>(null);
  const isAccepted = useRef(true);
  const refused = (fault: unknown) => {
    if (fault instanceof Refused) setMistake(fault.message);
    // Its dialog may have closed by now.
    if (!(fault instanceof Refused) || !frame.current) tellFailure(fault);
  };
  const send = async (text = "") => {
    isAccepted.current = await changeCards(change(text), refused);
    if (isAccepted.current) setMistake(undefined);
  };
  const type = (text: string) => {
    setTyped(text);
    if (!waitsForEnd) void send(text);
  };
  return (
    <div
      ref={frame}
      onFocusOut={() =>
        void settled().then(() => setTimeout(() => isAccepted.current && setTyped(undefined)))
      }
    >
      <TextField
        {...rest}
        value={typed ?? value}
        mistake={mistake}
        onChange={type}
        onDone={waitsForEnd ? () => void send(typed) : undefined}
      />
    </div>
  );
}
