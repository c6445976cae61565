// Runs a file's tests in every engine, and gives them files and the command line to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { unzipSync } from "fflate";
import { ENGINES, launch } from "./browsers.js";
import { ON_DISK, Page } from "./page.js";

export const inRepository = (path) => join(import.meta.dirname, "../../..", path);
export const CLASS_LIST = inRepository("tests/data/classes/6b.tsv");
const PROGRAM = join(
  process.env.CARGO_TARGET_DIR ?? inRepository("target"),
  "release/monsterkartet",
);

export const scratch = mkdtempSync(join(tmpdir(), "monsterkartet-"));
/** Every address that the page has asked its server for. */
export const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(ON_DISK)));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const HOSTED = `http://127.0.0.1:${server.address().port}/`;
after(() => {
  server.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
});

/** Gives the path that it is written to. */
export function saved({ name, bytes }) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}

/** The command line's files, by their paths in its folder. */
export function commandLine(...options) {
  const report = JSON.parse(
    execFileSync(PROGRAM, [...options, "--json"], { cwd: scratch, stdio: "pipe" }),
  );
  const folder = join(scratch, report.folder);
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** By their paths inside its one folder. */
export function unzipped({ bytes }) {
  const entries = Object.entries(unzipSync(bytes));
  return Object.fromEntries(
    entries.map(([path, own]) => [path.replace(/^[^/]*\//, ""), Buffer.from(own)]),
  );
}

/** Downloads everything, and compares it with the command line's byte for byte. */
export async function assertPackIs(page, ...options) {
  await page.go("print");
  const zip = await page.download("[data-makes=everything]");
  const [files, expected] = [unzipped(zip), commandLine(...options)];
  assert.deepEqual(Object.keys(files).sort(), Object.keys(expected).sort());
  for (const [name, bytes] of Object.entries(expected)) assert.ok(files[name].equals(bytes), name);
  return zip;
}

/**
 * Each test gets the page newly opened from disk at a laptop's size, and must leave no fault in it.
 * `only` names the engines whose drivers can do what the test needs.
 */
export function inEveryEngine(define) {
  for (const engine of ENGINES) {
    describe(engine, () => {
      let browser;
      before(async () => (browser = await launch(engine, { downloads: join(scratch, engine) })));
      after(() => browser.driver.quit().finally(browser.stop));
      define((name, steps, only = [engine]) => {
        const skip = !only.includes(engine) && "its driver cannot do this";
        test(name, { skip }, async () => {
          const page = new Page(browser);
          await page.resize("laptop");
          await page.open();
          await steps(page, engine);
          assert.deepEqual(await page.faults(), []);
        });
      });
    });
  }
}
