// Each file with what the copier must be told. The rows fill in as they are laid out.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { openPdf } from "../../files/download";
import type { Job, Part, Pick } from "../../library/types";
import { DownloadButton } from "../../parts/Buttons";
import { Icon } from "../../parts/Icon";
import { Picture } from "../../parts/Picture";
import { useAnswer } from "../../state/answer";
import { say } from "../../state/catalogue";
import { useIsPaused } from "../../state/pause";

export function Jobs({ parts }: { parts: Part[] }): JSX.Element {
  return (
    <>
      {parts.map(({ title, printables }, part) => (
        <div key={part} class="stack">
          {parts.length > 1 && <h3>{title}</h3>}
          <ul class="jobs">
            {printables.map((title, printable) => (
              <Printable key={printable} title={title} pick={{ part, printable, page: 0 }} />
            ))}
          </ul>
        </div>
      ))}
      <Summary />
    </>
  );
}

function Printable({ title, pick }: { title: string; pick: Pick }): JSX.Element {
  const { answer: jobs, isCurrent } = useAnswer("jobs", pick);
  if (!jobs?.length) {
    return (
      <li class="job is-idle">
        <span class="thumbnail" />
        <div>
          <b>{title}</b>
          <p>{say(jobs ? "web-all-laminated" : "web-working")}</p>
        </div>
      </li>
    );
  }
  return (
    <>
      {jobs.map((job, at) => (
        <JobRow key={at} job={job} pick={{ ...pick, page: job.first_page }} isCurrent={isCurrent} />
      ))}
    </>
  );
}

function JobRow({
  job,
  pick,
  isCurrent,
}: {
  job: Job;
  pick: Pick;
  isCurrent: boolean;
}): JSX.Element {
  const { title, file, whose, pages, paper, how } = job;

  return (
    <li class={`job ${isCurrent ? "" : "is-behind"}`}>
      <Thumbnail pick={pick} />
      <div>
        <b>{title}</b>
        <p class="file">{file}</p>
        <p>{whose}</p>
      </div>
      <div>
        <p>
          <span class="paper-size">{paper}</span> {pages}
        </p>
        <p class="how">{how}</p>
      </div>
      <div class="buttons">
        <button
          data-opens
          aria-label={`${say("web-open")}: ${file}`}
          onClick={() => void openPdf([pick, file])}
        >
          <Icon name="open" />
          {say("web-open")}
        </button>
        <DownloadButton
          question="pdf"
          asked={[pick, file]}
          label={`${say("web-download")}: ${file}`}
        >
          {say("web-download")}
        </DownloadButton>
      </div>
    </li>
  );
}

/** Drawing it holds the page up, so it waits until it is in sight and she has stopped typing. */
function Thumbnail({ pick }: { pick: Pick }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [isInSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setInSight(seen.at(-1)?.isIntersecting ?? false),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const picture = useAnswer("preview", useIsPaused() && isInSight ? pick : undefined).answer
    ?.picture;
  return (
    <span ref={frame} class="thumbnail">
      {picture && <Picture of={picture} isDecoration />}
    </span>
  );
}

/** It needs every job, so it is asked for after them, and shown before them. */
function Summary(): JSX.Element {
  const { answer } = useAnswer("summary", null);
  return (
    <div id="summary" class="stack summary">
      <p>{answer && [answer.files, ...answer.paper].join(" · ")}</p>
      {answer?.notes.map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
    </div>
  );
}
