// What stands in the way of the whole screen.

import type { JSX } from "preact";
import { mistake } from "../state/answer";
import { say } from "../state/catalogue";
import { desk, tweak } from "../state/desk";
import { isBroken } from "../state/notice";
import { screen, show } from "../state/screen";
import { forgetAll } from "../state/storage";
import { markSaved } from "../state/unsaved";
import { FileButton } from "./Buttons";
import { shownFields } from "./Control";

function startAfresh(): void {
  // The browser must not offer her to stay on a page that has already forgotten her work.
  markSaved(desk.value);
  forgetAll();
  location.reload();
}

export function Banners(): JSX.Element {
  const { waiting } = desk.value;
  const { message, field, screen: home } = mistake.value ?? {};
  const isBesideField = field && shownFields.value.includes(field);
  return (
    <div class="banners" role="alert">
      {isBroken.value && (
        <div class="banner is-mistake">
          <p>{say("web-broken")}</p>
          <button onClick={startAfresh}>{say("web-afresh")}</button>
        </div>
      )}
      {message && !isBesideField && (
        <div class="banner is-mistake">
          <p>{message}</p>
          {home && home !== screen.value && (
            <button
              onClick={() => {
                show(home);
              }}
            >
              {say("web-mend-under")} {say(`web-screen-${home}`)}
            </button>
          )}
        </div>
      )}
      {waiting && (
        <div class="banner">
          <p>{waiting.message}</p>
          <FileButton wanted="plan">{say("web-choose-files")}</FileButton>
          <button
            onClick={() => {
              tweak((desk) => ({ ...desk, waiting: null }));
            }}
          >
            {say("web-cancel")}
          </button>
        </div>
      )}
    </div>
  );
}
