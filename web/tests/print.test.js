// Jobs, plans and links, from disk and from a server.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { ON_DISK } from "./support/page.js";
import {
  CLASS_LIST,
  HOSTED,
  assertPackIs,
  commandLine,
  inEveryEngine,
  inRepository,
  requests,
  saved,
  scratch,
  unzipped,
} from "./support/suite.js";

async function withClass(page) {
  await page.go("class");
  await page.choose("class", CLASS_LIST);
}

inEveryEngine((test) => {
  test("the unit with other options gives the command line's bytes", async (page) => {
    await page.select("header [name=lang]", "pl");
    await page.click("[name=year][value='9']");
    await page.type("[name=pupils]", "7");
    await page.click("[name=lesson][value=unit]");
    await page.go("print");
    for (const control of [
      "[name=paper][value=letter]",
      "[name=ink][value=grey]",
      "#extras summary",
      "[name=answers]",
    ]) {
      await page.click(control);
    }
    const options = [
      "--lang",
      "pl",
      "--year",
      "9",
      "--paper",
      "letter",
      "--ink",
      "grey",
      "--answers",
    ];
    await assertPackIs(page, "unit", "--pupils", "7", ...options);
  });

  test("one tick leaves the laminated sets out, and a job is downloaded by itself", async (page) => {
    await page.go("print");
    await page.click("[name=laminated]");
    assert.equal(await page.text(".job.is-idle b"), "Monster cards | Grids");
    const { name, bytes } = await page.download("[data-makes=pdf]");
    assert.ok(
      bytes.equals(commandLine("pack", "--pupils", "28", "--lang", "en", "--laminated")[name]),
    );
  });

  test("a follow-up lesson's zip opens as that lesson and class", async (page) => {
    await page.click("[name=lesson][value=tree]");
    await withClass(page);
    const options = ["tree", "--class", CLASS_LIST, "--lang", "en"];
    const zip = await assertPackIs(page, ...options);
    await page.open();
    await page.choose("plan", saved(zip));
    assert.equal(
      await page.text("#preview h2, .class-summary"),
      "27 pupils · 9 groups | Yes or no?",
    );
    await assertPackIs(page, ...options);
  });

  test("a plan that is saved with a mistake opens with the mistake to mend", async (page) => {
    await withClass(page);
    await page.go("print");
    await page.click("#extras summary");
    await page.type("[name=seed]", "lucky");
    const plan = await page.download("[data-makes=save_plan]");
    await page.open();
    await page.choose("plan", saved(plan));
    await page.click(".banner button");
    assert.match(await page.text(".is-seed .mistake"), /“lucky”/);
    await page.type("[name=seed]", "1");
    await assertPackIs(page, "pack", "--class", CLASS_LIST, "--lang", "en");
  });

  test("an unzipped plan waits for its bank, and a sheet of marks is no plan", async (page) => {
    await page.choose(
      "plan",
      saved({ name: "marks.csv", bytes: "name,a,b\nAda,4,5\nBo,3,6\nCy,2,2\nDi,6,1" }),
    );
    assert.match(await page.text(".notice"), /^This is not a plan/);
    const table = inRepository("tests/data/tables/animals.csv");
    await withClass(page);
    await page.go("cards");
    await page.choose("cards", table);
    await page.go("print");
    const files = Object.entries(unzipped(await page.download("[data-makes=save_plan]")));
    await page.open();
    for (const [name, bytes] of files) await page.choose("plan", saved({ name, bytes }));
    assert.ok(!(await page.has(".banner")));
    await page.go("print");
    assert.match(await page.text(".job .file"), /^1a-cards.pdf/);
    await page.go("class");
    assert.equal(await page.text("#class-summary"), "27 pupils · 9 groups");
  });

  test("a reprint leaves the class's pack as it is", async (page) => {
    await page.go("print");
    await page.click("#reprint");
    await page.type("dialog [name=set]", "44");
    await page.click("[data-makes=reprint]");
    assert.match(await page.text("dialog .mistake"), /from 1 to 9/);
    await page.type("dialog [name=set]", "4");
    await page.type("dialog [name=cards]", "3, 17");
    await page.press(Key.ENTER);
    const { name, bytes } = await page.downloaded();
    const options = ["pack", "--pupils", "28", "--lang", "en"];
    assert.ok(bytes.equals(commandLine(...options, "--set", "4", "--cards", "3,17")[name]));
    await page.press(Key.ESCAPE);
    await assertPackIs(page, ...options);
  });

  test("from disk she shares a plan without names, and hosted a link that follows her changes", async (page) => {
    await withClass(page);
    await page.go("print");
    assert.ok(!(await page.has("#copy-link")));
    const plan = await page.download("[data-makes=share_plan]");
    assert.match(plan.bytes.toString(), /pupils = 27/);
    assert.doesNotMatch(plan.bytes.toString(), /Ingrid|file:/);

    await page.open(HOSTED);
    await withClass(page);
    await page.go("print");
    await page.click("#copy-link");
    await page.click("[name=ink][value=grey]");
    const link = await page.driver.wait(
      async () => (await page.driver.getCurrentUrl()).match(/.*grey.*/)?.[0],
      5000,
    );
    assert.doesNotMatch(link, /Ingrid/);
    await page.reload();
    await page.go("class");
    assert.match(await page.text(".seat"), /Ingrid/);
    await page.open(link);
    await assertPackIs(page, "pack", "--pupils", "27", "--lang", "en", "--ink", "grey");
    assert.deepEqual([...new Set(requests)], ["/"]);
  });

  const offline = async (page, engine) => {
    await page.browser.setOffline(true);
    // Another address, so that it is loaded anew.
    await page.driver.get(`${ON_DISK}?offline`);
    await page.settle();
    await page.browser.setOffline(false);
    assert.ok(await page.has("[data-preview-ready]"));
    await page.go("print");
    await page.click("[data-makes=save_plan]");
    const path = join(scratch, engine, "class-plan.toml");
    await page.driver.wait(
      () => existsSync(path) && readFileSync(path, "utf8").includes("pupils = 28"),
      10_000,
    );
    await page.arrived();
  };
  test("it starts offline, and a download reaches the disk", offline, ["chromium", "firefox"]);

  const opened = async (page) => {
    await page.go("print");
    const own = await page.driver.getWindowHandle();
    await page.click("[data-opens]");
    const tabs = await page.driver.getAllWindowHandles();
    await page.driver.switchTo().window(tabs.find((tab) => tab !== own));
    await page.driver.wait(
      async () => (await page.run("return document.contentType")) === "application/pdf",
      10_000,
    );
    await page.driver.close();
    await page.driver.switchTo().window(own);
  };
  test("a job opens in a tab of its own", opened, ["chromium"]);
});
