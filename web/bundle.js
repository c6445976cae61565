// Joins the library, the scripts and the styles into one file. `web/build` runs it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 6_000_000;
/** The worker unpacks one piece of the library while the browser reads the next. */
const PIECE_BYTES = 150_000;

const [work, inputs, page] = process.argv.slice(2);
const here = (path) => join(import.meta.dirname, path);
const text = (path) => readFileSync(here(path), "utf8");

/** printpdf exports an interface of its own, which alone keeps 1.4 MB of its code alive. */
function library() {
  const [whole, graph, trimmed] = ["library_bg.wasm", "roots.json", "trimmed.wasm"].map((name) =>
    join(work, name),
  );
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(whole)));
  const kept = exported.map(({ name }) => name).filter((name) => !name.startsWith("Pdf_"));
  const roots = kept.map((name) => ({ name, export: name, root: true }));
  writeFileSync(graph, JSON.stringify(roots));
  const features = [
    "bulk-memory",
    "multivalue",
    "nontrapping-float-to-int",
    "reference-types",
    "simd",
  ];
  const options = [
    ...features.map((name) => `--enable-${name}`),
    "--graph-file",
    graph,
    "--output",
    trimmed,
  ];
  execFileSync("node", [here("node_modules/binaryen/bin/wasm-metadce"), whole, ...options], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  return gzipSync(readFileSync(trimmed), { level: 9 });
}

function bundle(entry, options) {
  return buildSync({
    entryPoints: [here(`page/${entry}`)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome108", "firefox121", "safari16.4"],
    ...options,
  }).outputFiles[0].text;
}

function scripts() {
  const worker = bundle("library/worker.ts", {
    alias: { "#bindings": resolve(work, "library.js") },
  });
  const all = [
    `<script>${bundle("main.tsx", { define: { WORKER_SOURCE: JSON.stringify(worker) } })}</script>`,
  ];
  const packed = library();
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    all.push(
      `<script type="text/plain" class="library">${packed.toString("base64", at, at + PIECE_BYTES)}</script>`,
    );
  }
  return all.join("\n");
}

/** No script can pick the language here, so it is said in all of them. */
function cannotStart() {
  const folders = readdirSync(here("../templates/program"), { withFileTypes: true });
  const said = ({ name }) => {
    const [, words] = text(`../templates/program/${name}/web.ftl`).match(
      /^web-cannot-start = (.*)$/m,
    );
    return `<p lang="${name}">${words}</p>`;
  };
  return folders
    .filter((entry) => entry.isDirectory())
    .map(said)
    .join("\n");
}

function licences() {
  const files = [
    "../LICENSE",
    "../assets/fonts/OFL.txt",
    "node_modules/preact/LICENSE",
    "node_modules/@preact/signals/LICENSE",
  ];
  return `<!--\n${files.map(text).join("\n").replaceAll(/-+/g, "-")}-->`;
}

/** One other character makes a browser keep all the megabytes round it in twice the room. */
function inAscii(html) {
  return html.replaceAll(/\P{ASCII}/gu, (sign) => `&#${sign.codePointAt(0)};`);
}

const parts = {
  STYLE: `<style>${bundle("styles/all.css")}</style>`,
  CANNOT_START: inAscii(cannotStart()),
  SCRIPTS: scripts(),
  LICENCES: inAscii(licences()),
};
const html = text("page/index.html")
  .replace("@INPUTS@", inputs)
  .replaceAll(/<!-- @(\w+)@ -->/g, (_, name) => parts[name]);
const bytes = Buffer.byteLength(html);
if (bytes > MOST_BYTES)
  throw new Error(`The page is ${bytes} bytes, and the limit is ${MOST_BYTES}.`);
mkdirSync(dirname(page), { recursive: true });
writeFileSync(page, html);
console.log(`${page}: ${bytes} bytes`);
