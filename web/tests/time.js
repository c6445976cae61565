// Times the built page in Chromium: `npm run time [FOLDER …]`. Each folder holds a bank with its pictures.

import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { Key } from "selenium-webdriver";
import { launch } from "./support/browsers.js";
import { Page } from "./support/page.js";

/** Runs in the page, whose own clock is finer than the driver's. */
function keepTime() {
  const mark = (name) => () => (window[name] = performance.now());
  for (const kind of ["input", "click", "change", "keydown"])
    addEventListener(kind, mark("touched"), true);
  const look = (changes) => {
    for (const { target, attributeName } of changes) {
      if (attributeName === "data-preview-ready" && target.hasAttribute(attributeName))
        mark("previewed")();
      if (target.dataset.busy === "false") mark("settled")();
    }
  };
  new MutationObserver(look).observe(document, {
    subtree: true,
    attributeFilter: ["data-preview-ready", "data-busy"],
  });
  document.addEventListener("load", mark("pictured"), true);
}

async function inNewBrowser(work) {
  const page = new Page(await launch("chromium", { downloads: tmpdir() }));
  await page.driver.manage().setTimeouts({ script: 300_000 });
  await page.driver.sendDevToolsCommand("Page.addScriptToEvaluateOnNewDocument", {
    source: `(${keepTime})()`,
  });
  await page.resize("laptop");
  await page.driver.sleep(1000);
  await page.open();
  return work(page).finally(() => page.driver.quit());
}

async function report(what, runs, measure) {
  const times = [];
  for (let run = 0; run < runs; run += 1) times.push(await measure(run));
  times.sort((a, b) => a - b);
  console.log(
    `| ${what} | ${Math.round(times[Math.floor(runs / 2)])} ms | ${Math.round(times.at(-1))} ms |`,
  );
}

/** Until the preview is there; or on another screen, everything. */
async function timed(page, change) {
  await page.run("window.previewed = undefined");
  await change();
  return page.run("return (window.previewed ?? Math.max(settled, pictured)) - touched");
}

/** Each run types another last digit, so that nothing laid out earlier can serve. */
async function reportTyping(page, what, field, stem) {
  await page.type(field, `${stem}0`);
  await report(what, 9, async (run) => {
    await page.run(
      (own) => own.setSelectionRange(own.value.length - 1, own.value.length),
      await page.find(field),
    );
    return timed(page, () => page.press(String(run + 1)));
  });
}

async function timeLessons(page, pupils) {
  const lessons = await page.run(
    "return [...document.getElementsByName('lesson')].map((own) => own.value)",
  );
  for (const lesson of lessons) {
    await page.go("lessons");
    await page.click(`[name=lesson][value=${lesson}]`);
    await reportTyping(page, `${lesson}, ${pupils}x pupils: preview`, "[name=pupils]", pupils);
    // She reads for a moment.
    await page.driver.sleep(1000);
    await report(`${lesson}: next kind of sheet`, 4, (run) =>
      timed(page, () => page.click(`[name=printable][value="${run + 1}"]`)),
    );
    await page.go("print");
    await reportTyping(page, `${lesson}: every job`, "[name=header]", "6");
    await report(`${lesson}: zip`, 1, () =>
      timed(page, () => page.download("[data-makes=everything]")),
    );
  }
}

async function timeOtherScreens(page) {
  await report("Turning a page", 7, () => timed(page, () => page.click("#next-page")));
  await page.go("class");
  const names = (count) => Array.from({ length: count }, (_, at) => `Ada Berg${at}`).join("\n");
  for (const count of [600, 28]) {
    await page.type("[name=list]", "");
    await report(`Pasting ${count} names`, 1, () =>
      timed(page, () => page.paste("[name=list]", names(count))),
    );
  }
  await page.click(".seat");
  await report("Changing a pupil", 7, () => timed(page, () => page.click("dialog [name=large]")));
  await page.press(Key.ESCAPE);
  await report("Opening the slides", 1, () => timed(page, () => page.go("teach")));
  await report("Turning a slide", 15, () => timed(page, () => page.press(Key.PAGE_DOWN)));
  await page.click("[name=teaching][value=true]");
  await page.click(".roll");
  await report("A step of a replay", 7, () => timed(page, () => page.press(Key.PAGE_DOWN)));
}

async function timeBank(page, files) {
  await page.go("cards");
  await report(`Loading ${files.length} files`, 1, () =>
    timed(page, () => page.choose("cards", ...files)),
  );
  await report("Ticking a row", 5, (run) =>
    timed(page, () => page.click(`tbody tr:nth-child(${run + 1} of [data-row]) input`)),
  );
  await report("Their first preview", 1, () => timed(page, () => page.go("lessons")));
  await reportTyping(page, "Their next", "[name=pupils]", "2");
}

console.log("| Case | Median | Slowest |\n|---|---|---|");
const folders = process.argv.slice(2);
if (folders.length === 0) {
  await report("First preview", 7, () => inNewBrowser((page) => page.run("return previewed")));
  await inNewBrowser((page) => timeLessons(page, "2"));
  await inNewBrowser((page) => timeLessons(page, "59"));
  await inNewBrowser(timeOtherScreens);
}
for (const folder of folders) {
  await inNewBrowser((page) =>
    timeBank(
      page,
      readdirSync(folder).map((name) => resolve(folder, name)),
    ),
  );
}
