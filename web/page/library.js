// Asks the library, which runs in a worker.

import { element, part } from "./dom.js";
import { announce, showError, state } from "./state.js";

const workerSource = new Blob([part("#worker-source").textContent ?? ""], {
  type: "text/javascript",
});
const worker = new Worker(URL.createObjectURL(workerSource));
worker.postMessage(part("#library").textContent?.trim());

/** @type {Map<number, (reply: Reply) => void>} */
const unanswered = new Map();
let questionCount = 0;

worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
  unanswered.get(data.id)?.(data);
  unanswered.delete(data.id);
};

/**
 * The form goes with every question, unless `details` has a lesson or options of its own.
 * @template {keyof Answers} Action
 * @param {Action} action
 * @param {Record<string, unknown>} details
 * @param {File[]} [files]
 * @returns {Promise<Answers[Action]>}
 */
export function ask(action, details = {}, files) {
  const id = ++questionCount;
  worker.postMessage({
    id,
    files,
    request: { lesson: state.lesson, options: state.options, ...details, action },
  });
  return new Promise((resolve, reject) => {
    unanswered.set(id, ({ result, error }) => {
      if (error === undefined) resolve(/** @type {Answers[Action]} */ (result));
      else reject(new Error(error));
    });
  });
}

/**
 * @param {"pdf" | "zip" | "save_plan" | "starter"} action
 * @param {Record<string, unknown>} [details]
 */
export async function download(action, details) {
  try {
    const { name, message, bytes } = await ask(action, details);
    const href = URL.createObjectURL(
      new Blob([bytes], {
        type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream",
      }),
    );
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    announce(message);
  } catch (error) {
    showError(error);
  }
}

/**
 * Keeps `view` current: one drawing at a time, and then once more if anything changed meanwhile.
 * The view has `data-preview-ready` whenever it shows what was last asked for.
 * @param {HTMLElement} view
 * @param {() => Promise<void>} draw
 */
export function keptCurrent(view, draw) {
  let isStale = false;
  let isDrawing = false;
  return async () => {
    isStale = true;
    view.removeAttribute("data-preview-ready");
    if (isDrawing) return;
    isDrawing = true;
    let failure;
    while (isStale) {
      isStale = false;
      failure = await draw().catch((/** @type {unknown} */ error) => error);
    }
    isDrawing = false;
    showError(failure);
    view.toggleAttribute("data-preview-ready", failure === undefined);
  };
}
