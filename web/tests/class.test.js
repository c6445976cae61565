// From opening the page to a named, differentiated pack, with nothing lost on the way.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { CLASS_LIST, assertPackIs, inEveryEngine, saved } from "./support/suite.js";

const PINNED = "name;group\nAda;1\nBo;1\nCy;1\nDi;2\nEd;2\nFi;2\nGus;2";

async function withNames(page, names = PINNED) {
  await page.go("class");
  await page.paste("[name=list]", names);
}

function seating(page) {
  const names = (group) =>
    [...group.querySelectorAll(".name")].map((name) => name.textContent).join(" ");
  return page.run(
    `return [...document.querySelectorAll("[data-group]")].map(${names}).join(" | ")`,
  );
}

const seat = (name) => [".seat", name];
const asksBeforeClosing = (page) =>
  page.run(`return !dispatchEvent(new Event("beforeunload", { cancelable: true }))`);

inEveryEngine((test) => {
  test("a newcomer gets a named, differentiated pack with the command line's bytes", async (page) => {
    assert.ok(await page.has("#preview[data-preview-ready]"));
    await page.click("#next-step");
    await page.paste("[name=list]", PINNED);
    for (const [name, need] of [
      ["Ada", "[name=level][value=support]"],
      ["Bo", "[name=home][value=uk]"],
      ["Gus", "[name=large]"],
    ]) {
      await page.click(seat(name));
      await page.click(need);
      await page.click("dialog .primary");
    }
    assert.equal(await page.text(".seat .mark"), "support | Українська | large print");
    await page.click("#next-step");
    assert.match(await page.text(".job"), /1b-monster-cards-large.pdfGroup 2A4 5 pagesOne-sided/);
    const rows = PINNED.replace("group", "group;level;language;large print").replace(
      "Ada;1",
      "Ada;1;support",
    );
    const list = saved({
      name: "needs.csv",
      bytes: rows.replace("Bo;1", "Bo;1;;uk").replace("Gus;2", "Gus;2;;;x"),
    });
    await assertPackIs(page, "pack", "--class", list, "--lang", "en");
  });

  test("the last group's every choice can be reached, and the class can then shrink", async (page) => {
    await page.go("class");
    await page.click("[data-group='9'] header button");
    for (const [name, value] of [
      ["level", "support"],
      ["k", "4"],
      ["lang", "pl"],
      ["large", "true"],
    ]) {
      await page.select(`dialog [name=${name}]`, value);
    }
    await page.press(Key.ESCAPE);
    const marks = await page.text("[data-group='9'] .mark");
    assert.equal(marks, "support | Polski | Stars: 4 | Large print");
    for (const [typed, summary] of [
      ["12", "12 pupils · 4 groups"],
      ["", "Photocopy masters"],
      ["28", "28 pupils · 9 groups"],
    ]) {
      await page.type("[name=pupils]", typed);
      assert.equal(await page.text("#class-summary, .banner"), summary);
    }
    assert.equal(await page.text("[data-group='9'] .mark"), marks);
  });

  test("a pupil is moved by mouse and by keyboard", async (page) => {
    await withNames(page);
    await page.drag(seat("Ada"), "[data-group='2'] h3");
    assert.match(await page.text(".notice"), /Group 2 is full/);
    await page.drag(seat("Ada"), seat("Di"));
    await page.drag(seat("Gus"), "[data-group='1'] h3");
    assert.equal(await seating(page), "Bo Cy Di Gus | Ada Ed Fi");
    assert.ok(!(await page.has("dialog")));
    await page.run((own) => own.focus(), await page.find(seat("Bo")));
    await page.press(Key.ENTER);
    await page.press(Key.TAB, Key.TAB, Key.TAB, Key.TAB, Key.ARROW_DOWN);
    await page.press(Key.ESCAPE);
    assert.equal(await seating(page), "Cy Di Gus | Ada Bo Ed Fi");
    await page.driver.wait(() => page.isFocused(seat("Bo")), 2000);
  });

  const byTouch = async (page) => {
    await page.resize("phone");
    await withNames(page);
    await page.drag("[data-seat='3'] .grip", "[data-group='1'] h3", "touch");
    assert.equal(await seating(page), "Ada Bo Cy Di | Ed Fi Gus");
    await page.inSight(seat("Ed"));
    await page.stroke([await page.pointAt(seat("Ed"))], "touch");
    await page.driver.wait(() => page.has("dialog"), 2000);
    assert.equal(await page.text("dialog h2"), "Ed");
  };
  test("a pupil is moved and opened by touch, at a phone's width", byTouch, [
    "chromium",
    "firefox",
  ]);

  test("a reload and Back lose nothing, and closing with unsaved names asks first", async (page) => {
    assert.ok(!(await asksBeforeClosing(page)));
    await withNames(page, "<img src=x>\nÁile");
    await page.go("print");
    await page.type("[name=header]", "6B");
    await page.reload();
    assert.equal(await page.value("[name=header]"), "6B");
    await page.driver.navigate().back();
    await page.settle();
    assert.equal(await page.value("[name=list]"), "<img src=x>\nÁile");
    assert.ok(!(await page.has("img[src=x]")));
    assert.ok(await asksBeforeClosing(page));
    await page.go("print");
    await page.download("[data-makes=save_plan]");
    assert.ok(!(await asksBeforeClosing(page)));
    assert.equal(await page.run("return localStorage.length"), 0);
  });

  test("the school's list replaces the class, and that can be undone", async (page) => {
    await withNames(page);
    await page.choose("class", CLASS_LIST);
    assert.equal(await page.text("#class-summary"), "27 pupils · 9 groups");
    await page.click("#undo");
    assert.equal(await seating(page), "Ada Bo Cy | Di Ed Fi Gus");
    await page.type("[name=list]", "");
    await page.paste("[name=list]", readFileSync(CLASS_LIST, "utf8"));
    await page.select("header [name=lang]", "nb");
    await assertPackIs(page, "pack", "--class", CLASS_LIST);
  });

  test("a mistake stands beside its field, greys the rest, and is found from other screens", async (page) => {
    await page.type("[name=pupils]", "many");
    assert.match(await page.text(".is-pupils .mistake"), /^“Pupils” must be .* “many”/);
    assert.ok(
      (await page.has("#preview.is-stale")) && !(await page.has("[data-preview-ready], .banner")),
    );
    await page.go("print");
    await page.click(".banner button");
    await page.type("[name=pupils]", "12");
    assert.ok(!(await page.has(".is-stale, .mistake, .banner")));
  });
});
