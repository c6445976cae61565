// Runs the library away from the page, so that typing never waits for a layout.

/** @type {File[]} */
const uploads = [];

/**
 * The library calls this by name when it needs a file.
 * @param {number} handle
 * @param {number} limit
 */
function readUpload(handle, limit) {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(uploads[handle].slice(0, limit)));
  } catch {
    // A folder, or a file that has changed since it was chosen.
    return undefined;
  }
}
Object.assign(self, { readUpload });

/** @param {string} library The gzipped WebAssembly, in base 64. */
async function startLibrary(library) {
  const packed = await fetch(`data:application/gzip;base64,${library}`);
  const code = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await wasm_bindgen({ module_or_path: new Response(code, { headers }) });
}

/**
 * @param {Question} question
 * @returns {Reply}
 */
function reply({ id, request, files = [] }) {
  const listed = files.map((file) => ({ name: file.name, handle: uploads.push(file) - 1 }));
  const { result, error } = JSON.parse(
    wasm_bindgen.ask(JSON.stringify({ ...request, files: listed })),
  );
  const bytes = wasm_bindgen.attachment();
  return { id, error, result: bytes ? { ...result, bytes } : result };
}

/** @type {Promise<void> | undefined} */
let started;

self.onmessage = async (/** @type {MessageEvent<string | Question>} */ { data }) => {
  if (typeof data === "string") {
    started = startLibrary(data);
    return;
  }
  try {
    await started;
    self.postMessage(reply(data));
  } catch (fault) {
    // An empty error is a fault of the page's own, for which the page has the words.
    console.error(fault);
    self.postMessage({ id: data.id, error: "" });
  }
};
