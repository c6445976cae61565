// Files on their way out.

import { awaited, library } from "../library/library";
import type { Asked, Question } from "../library/messages";
import type { Download, Questions } from "../library/types";
import { desk, settled } from "../state/desk";
import { notice, tellFailure } from "../state/notice";
import { markSaved } from "../state/unsaved";

export type Maker = { [Q in Question]: Questions[Q][1] extends Download ? Q : never }[Question];

async function made<Q extends Maker>(
  question: Q,
  asked: Asked<Q>,
): Promise<Download & { href: string }> {
  await settled();
  const sent = desk.value;
  const { answer, attachments } = await library.ask({ question, asked, desk: sent });
  const file = answer as Download;
  if (file.holds_all) markSaved(sent);
  const type = file.name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  return { ...file, href: URL.createObjectURL(new Blob(attachments, { type })) };
}

export async function download<Q extends Maker>(question: Q, asked: Asked<Q>): Promise<void> {
  const { name, message, advice, href } = await awaited(made(question, asked));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);

  notice.value = advice ? { lines: [message, advice] } : { lines: [message], isBrief: true };
}

/** The tab is opened while the click still counts, or it would be blocked. */
export async function openPdf(asked: Asked<"pdf">): Promise<void> {
  const tab = open();
  try {
    if (tab) tab.location.href = (await awaited(made("pdf", asked))).href;
    else await download("pdf", asked);
  } catch (fault) {
    tab?.close();
    tellFailure(fault);
  }
}
