import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../state/catalogue";
import { desk, offerUndo, settled } from "../state/desk";
import { notice } from "../state/notice";

interface Props {
  title: string;
  /** The closing button's label, if nothing is done by then. */
  closing?: string;
  /** Stands beside that button. */
  action?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** What is changed in it holds at once, however it is closed, and can then be undone. */
export function Dialog({ title, closing, action, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (notice.peek()?.isMistake) notice.value = undefined;
    dialog.current?.showModal();
  }, []);
  const [before] = useState(() => desk.value);
  const close = () => {
    onClose();
    void settled().then(() => offerUndo(before, say("web-changed")));
  };
  const closeFromOutside = ({ target }: Event) => {
    if (target === dialog.current) dialog.current?.close();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={close} onPointerDown={closeFromOutside}>
      <form method="dialog" class="stack">
        <h2 id={id}>{title}</h2>
        {children}
        {notice.value?.isMistake && (
          <p class="mistake" role="alert">
            {notice.value.lines.join(" ")}
          </p>
        )}
        <div class="buttons is-ending">
          {action}
          <button class={closing ? "" : "primary"}>{closing ?? say("web-done")}</button>
        </div>
      </form>
    </dialog>
  );
}
