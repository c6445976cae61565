// What she is asked about her files.

import type { JSX } from "preact";
import { doubt, load } from "../files/intake";
import { say } from "../state/catalogue";
import { Dialog } from "./Dialog";

export function Doubt(): JSX.Element | null {
  if (!doubt.value) return null;
  const { question, choices } = doubt.value;
  return (
    <Dialog title={question} closing={say("web-cancel")} onClose={() => (doubt.value = undefined)}>
      {choices.map(([label, files]) => (
        <button
          key={label}
          type="button"
          class="choice"
          onClick={() => {
            load(() => Promise.resolve(files));
          }}
        >
          {label}
        </button>
      ))}
    </Dialog>
  );
}
