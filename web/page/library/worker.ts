// Runs the library away from the page, so that typing never waits for a layout.

import start, { ask, attachment } from "#bindings";
import type { Bytes, Reply, Request } from "./messages";

// The gzipped WebAssembly comes in pieces, so that unpacking starts while the page is still read.
const unpacker = new DecompressionStream("gzip");
const pieces = unpacker.writable.getWriter();
const headers = { "Content-Type": "application/wasm" };
let started: Promise<unknown> | undefined;

/** The page gets it too, to hand to other workers. */
async function compile(): Promise<unknown> {
  const module = await WebAssembly.compileStreaming(new Response(unpacker.readable, { headers }));
  self.postMessage(module);
  return start({ module_or_path: module });
}

/** School browsers are too old for `Uint8Array.fromBase64`. */
function fromBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function reply({ bytes = new Uint8Array(), ...request }: Request): Promise<Reply> {
  await started;
  const told = JSON.parse(ask(JSON.stringify(request), bytes)) as Omit<Reply, "attachments">;
  const attachments = [];
  for (let next = attachment(); next; next = attachment()) attachments.push(next);
  return { ...told, attachments };
}

self.onmessage = async ({ data }: MessageEvent<string | WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    started = start({ module_or_path: data });
    return;
  }
  if (typeof data === "string") {
    started ??= compile();
    await (data ? pieces.write(fromBase64(data)) : pieces.close());
    return;
  }
  const told = await reply(data).catch((fault: unknown): Reply => {
    console.error(fault);
    return { attachments: [] };
  });
  self.postMessage(told, { transfer: told.attachments.map(({ buffer }) => buffer) });
};
