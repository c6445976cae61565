// The copier, and the jobs for it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DownloadButton, FileButton } from "../../parts/Buttons";
import { Icon } from "../../parts/Icon";
import { Option } from "../../parts/Option";
import { fadedIf } from "../../parts/stale";
import { isHosted, link } from "../../state/address";
import { mistake, useAnswer } from "../../state/answer";
import { catalogue, fieldsIn, lesson, say } from "../../state/catalogue";
import { notice, tellFailure } from "../../state/notice";
import { Jobs } from "./Jobs";
import { ReprintDialog } from "./ReprintDialog";

export function Print(): JSX.Element {
  const { answer: parts, isStale } = useAnswer("parts", null);
  const [isReprinting, setReprinting] = useState(false);
  const extras = fieldsIn("extras");
  const hasFoldedMistake = extras.some(({ key }) => key === mistake.value?.field);
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <div
      class="workbench is-print"
      style={{ "--lesson": lesson.value?.accent, "--lesson-tint": lesson.value?.tint }}
    >
      <div class="panel stack">
        {fieldsIn("printing").map(({ key }) => (
          <Option
            key={key}
            name={key}
            look="chips"
            hint={catalogue.value.strings[`web-about-${key}`]}
          />
        ))}
        <details
          id="extras"
          open={isUnfolded || hasFoldedMistake}
          onToggle={({ currentTarget }) => {
            setUnfolded(currentTarget.open);
          }}
        >
          <summary>{say("web-extras")}</summary>
          <div class="stack">
            {extras.map(({ key }) => (
              <Option key={key} name={key} />
            ))}
          </div>
        </details>
      </div>
      <section {...fadedIf(isStale, "stack")} aria-labelledby="jobs-title">
        <header class="heading">
          <div>
            <h2 id="jobs-title">{lesson.value?.title}</h2>
            <p class="hint">{say("web-files-hint")}</p>
          </div>
          <DownloadButton question="everything" asked={null} look="primary">
            {say("web-download-all")}
          </DownloadButton>
        </header>
        {parts && <Jobs key={lesson.value?.name} parts={parts} />}
      </section>
      <section class="panel stack is-keeping" aria-labelledby="plan-title">
        <h2 id="plan-title">{say("web-plan")}</h2>
        <p class="hint">{say("web-plan-hint")}</p>
        <DownloadButton question="save_plan" asked={null}>
          {say("web-plan-save")}
        </DownloadButton>
        <FileButton wanted="plan">{say("web-plan-open")}</FileButton>
        {isHosted ? (
          <button id="copy-link" onClick={() => void copyLink().catch(tellFailure)}>
            <Icon name="link" />
            {say("web-link")}
          </button>
        ) : (
          <DownloadButton question="share_plan" asked={null}>
            {say("web-plan-share")}
          </DownloadButton>
        )}
        <button
          id="reprint"
          onClick={() => {
            setReprinting(true);
          }}
        >
          <Icon name="plus" />
          {say("web-reprint")}
        </button>
      </section>
      {isReprinting && (
        <ReprintDialog
          onClose={() => {
            setReprinting(false);
          }}
        />
      )}
    </div>
  );
}

async function copyLink(): Promise<void> {
  const address = await link();
  // There is no clipboard on a page that is served without encryption.
  const copy = async () => navigator.clipboard.writeText(address);
  const key = await copy().then(
    () => "web-link-copied" as const,
    () => "web-link-shown" as const,
  );
  notice.value = { lines: [say(key)] };
}
