// Every screen and dialog, in each language and at each size, for those who see it and those who do not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test as plainTest } from "node:test";
import axe from "axe-core";
import { Key } from "selenium-webdriver";
import { ON_DISK } from "./support/page.js";
import { CLASS_LIST, inEveryEngine, inRepository } from "./support/suite.js";

/** Runs in the page: the controls that are covered once scrolled to, have no words, or widen the window. */
function unusable() {
  const within = document.querySelector("dialog") ?? document.body;
  const isCovered = (control) => {
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return width > 0 && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const controls = [...within.querySelectorAll("button, select, textarea, input, summary")];
  const covered = controls
    .filter((own) => !own.closest("details:not([open]) > div, [inert]"))
    .filter(isCovered);
  const wordless = within.querySelectorAll(":is(h1, h2, label, legend, option, button):empty");
  const wide = document.documentElement.scrollWidth > innerWidth ? [document.title] : [];
  return [...covered, ...wordless].map((own) => own.outerHTML).concat(wide);
}

async function assertUsable(page, where) {
  if (await page.has(".notice")) await page.click(".notice .round");
  assert.deepEqual(await page.run(unusable), [], where);
  const { violations } = await page.driver.executeAsyncScript(
    "axe.run({ resultTypes: ['violations'] }).then(arguments[0])",
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
    [],
    where,
  );
}

async function assertDialogsUsable(page, ...openers) {
  for (const opener of openers) {
    await page.click(opener);
    await assertUsable(page, opener);
    await page.press(Key.ESCAPE);
  }
}

async function tour(page) {
  await page.run(axe.source);
  await assertUsable(page, "lessons");
  await page.go("class");
  await assertUsable(page, "no names");
  await page.choose("class", CLASS_LIST);
  await assertUsable(page, "class");
  await assertDialogsUsable(page, ".seat", ".group header button", "#draw", "#whole-class");
  await page.go("print");
  await page.click("#extras summary");
  await assertUsable(page, "print");
  await assertDialogsUsable(page, "#reprint");
  await page.go("cards");
  await assertUsable(page, "no cards");
  await page.choose("cards", inRepository("tests/data/tables/survey-google.csv"));
  await page.select("[name=use-5]", "feature");
  await assertUsable(page, "cards");
  await assertDialogsUsable(page, ".use > button");
  await page.go("teach");
  await assertUsable(page, "slides");
  await page.click("[name=teaching][value=true]");
  await page.click("[name=compare]");
  await page.click(".roll");
  await assertUsable(page, "replay");
}

/** Each engine takes every size once, and the three together every language at least twice. */
const TOURS = {
  chromium: { laptop: "nb", projector: "en", phone: "pl" },
  firefox: { laptop: "pl", projector: "nb", phone: "nn" },
  webkit: { laptop: "nn", projector: "pl", phone: "en" },
};

inEveryEngine((test) => {
  for (const size of ["laptop", "projector", "phone"]) {
    test(`axe finds nothing, and nothing is covered or too wide, on a ${size}`, async (page, engine) => {
      await page.resize(size);
      await page.select("header [name=lang]", TOURS[engine][size]);
      assert.ok(await page.has(`html[lang^=${TOURS[engine][size]}]`));
      await tour(page);
    });
  }

  test("the keyboard alone gets from the first screen to a pack", async (page) => {
    const tabTo = async (selector) => {
      for (let tabs = 0; !(await page.isFocused(selector)); tabs += 1) {
        assert.ok(tabs < 40, selector);
        await page.driver.actions().sendKeys(Key.TAB).perform();
      }
    };
    await tabTo("[name=lesson]");
    await page.press(Key.ARROW_RIGHT);
    await tabTo("#next-step");
    await page.press(Key.ENTER);
    await tabTo("[name=list]");
    await page.press("Ada", Key.ENTER, "Bo");
    await tabTo("#next-step");
    await page.press(Key.ENTER);
    await tabTo("[data-makes=everything]");
    await page.press(Key.ENTER);
    const { name } = await page.downloaded();
    assert.match(name, /^neighbours-6-en-\w+\.zip$/);
  });
});

plainTest(
  "where no script runs, as in an iPad's Files, it says in every language what to do",
  () => {
    const [, shown] = readFileSync(new URL(ON_DISK), "utf8").match(
      /<main id="cannot-start">(.*?)<\/main>/s,
    );
    assert.deepEqual(
      [...shown.matchAll(/<p lang="(\w+)">.*iPad/g)].map(([, code]) => code),
      ["en", "nb", "nn", "pl"],
    );
  },
);
