import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { download, type Maker } from "../files/download";
import { bring } from "../files/intake";
import type { Asked } from "../library/messages";
import type { Screen, Wanted } from "../library/types";
import { say } from "../state/catalogue";
import { tellFailure } from "../state/notice";
import { show } from "../state/screen";
import { Icon, type IconName } from "./Icon";

interface IconProps {
  icon: IconName;
  label: string;
  /** It keeps the focus, unlike a disabled button. */
  isSpent?: boolean;
  id?: string;
  onClick: () => void;
}

export function IconButton({ icon, label, isSpent, id, onClick }: IconProps): JSX.Element {
  return (
    <button
      type="button"
      class="round"
      id={id}
      aria-label={label}
      title={label}
      aria-disabled={isSpent}
      onClick={isSpent ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface FileProps {
  wanted: Wanted;
  isPrimary?: boolean;
  children: ComponentChildren;
}

export function FileButton({ wanted, isPrimary, children }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = Array.from(currentTarget.files ?? [], (content) => ({
      name: content.name,
      content,
    }));
    if (files.length > 0) bring(files, wanted);
    // The same file can then be chosen again, once it is mended.
    currentTarget.value = "";
  };
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "primary" : ""}
        onClick={() => input.current?.click()}
      >
        <Icon name="file" />
        {children}
      </button>
      <input ref={input} type="file" multiple hidden data-wanted={wanted} onChange={take} />
    </>
  );
}

interface DownloadProps<Q extends Maker> {
  question: Q;
  asked: Asked<Q>;
  /** In a dialog, Enter presses the primary one. */
  look?: "primary" | "quiet";
  label?: string;
  children: ComponentChildren;
}

export function DownloadButton<Q extends Maker>(props: DownloadProps<Q>): JSX.Element {
  const { question, asked, look, label, children } = props;
  const [isWorking, setWorking] = useState(false);
  const start = (event: Event) => {
    event.preventDefault();
    if (isWorking) return;
    setWorking(true);
    download(question, asked)
      .catch(tellFailure)
      .finally(() => {
        setWorking(false);
      });
  };
  return (
    <button
      type={look === "primary" ? "submit" : "button"}
      class={look}
      data-makes={question}
      aria-label={label}
      aria-disabled={isWorking}
      onClick={start}
    >
      <Icon name="download" />
      {children}
    </button>
  );
}

export function NextButton({ to }: { to: Screen }): JSX.Element {
  return (
    <button
      id="next-step"
      class="primary"
      onClick={() => {
        show(to);
      }}
    >
      {say("web-next")}: {say(`web-screen-${to}`)}
      <Icon name="right" />
    </button>
  );
}
