// What has just happened.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { progress } from "../files/intake";
import { say } from "../state/catalogue";
import { notice } from "../state/notice";
import { IconButton } from "./Buttons";

const BRIEF = 6000;

export function Notices(): JSX.Element {
  const [shown, reading] = [notice.value, progress.value];
  useEffect(() => {
    if (!shown?.isBrief) return;
    const timer = setTimeout(() => (notice.value = undefined), BRIEF);
    return () => {
      clearTimeout(timer);
    };
  }, [shown]);
  return (
    <div class="notices" role="status">
      {reading && (
        <div class="notice is-slow">
          <label>
            {say("web-reading")} <progress value={reading.done} max={reading.all || 1} />
          </label>
        </div>
      )}
      {shown && !reading && (
        <div class={`notice ${shown.isMistake ? "is-mistake" : ""}`}>
          <div class="lines" tabIndex={shown.lines.length > 3 ? 0 : undefined}>
            {shown.lines.map((line, at) => (
              <p key={at}>{line}</p>
            ))}
          </div>
          {shown.undo && (
            <button id="undo" onClick={shown.undo}>
              {say("web-undo")}
            </button>
          )}
          <IconButton
            icon="close"
            label={say("web-close")}
            onClick={() => (notice.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}
