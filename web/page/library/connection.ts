// A worker with the library in it, which is asked one question at a time.

import type { Answer, Bytes, Question, Reply, Request } from "./messages";
import type { Refusal } from "./types";

/** The worker's own script, which the build puts here. */
declare const WORKER_SOURCE: string;

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

interface Answered<Q extends Question> {
  answer: Answer<Q>;
  attachments: Bytes[];
}

export class Connection {
  private readonly worker = new Worker(
    URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })),
  );
  private last: Promise<unknown>;
  private module?: WebAssembly.Module;

  /** With a `first` that has answered, it shares what that has compiled. */
  constructor(first?: Connection) {
    if (first) this.worker.postMessage(first.module);
    this.last = first ? Promise.resolve() : this.sendLibrary();
    this.worker.addEventListener("message", ({ data }) => {
      if (data instanceof WebAssembly.Module) this.module = data;
    });
  }

  /** The request is made when its turn comes, and need not be made at all by then. */
  inTurn<Q extends Question>(make: () => Request<Q> | undefined): Promise<Answered<Q> | undefined> {
    const turn = this.last.then(() => {
      const request = make();
      return request && this.send(request);
    });
    this.last = turn.catch(() => undefined);
    return turn;
  }

  ask<Q extends Question>(request: Request<Q>): Promise<Answered<Q>> {
    return this.inTurn(() => request) as Promise<Answered<Q>>;
  }

  close(): void {
    this.worker.terminate();
  }

  /** The library follows this script in the page, and each piece goes as soon as it has been read. */
  private sendLibrary(): Promise<void> {
    const pieces = document.getElementsByClassName("library");
    let sent = 0;
    const sendRead = () => {
      const count = pieces.length - (document.readyState === "loading" ? 1 : 0);
      for (; sent < count; sent += 1) this.worker.postMessage(pieces[sent]?.textContent);
    };
    const observer = new MutationObserver(sendRead);
    observer.observe(document.body, { childList: true });
    return new Promise((resolve) => {
      const finish = () => {
        observer.disconnect();
        sendRead();
        this.worker.postMessage("");
        resolve();
      };
      if (document.readyState === "loading") addEventListener("DOMContentLoaded", finish);
      else finish();
    });
  }

  private send<Q extends Question>(request: Request<Q>): Promise<Answered<Q>> {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Reply<Q> | WebAssembly.Module>) => {
        if (!("attachments" in data)) return;
        const { answer, refusal, attachments } = data;
        if (answer !== undefined) resolve({ answer, attachments });
        else reject(refusal ? new Refused(refusal) : new Error("The library has failed."));
      };
      this.worker.postMessage(
        request,
        request.question === "reduce" && request.bytes ? [request.bytes.buffer] : [],
      );
    });
  }
}
