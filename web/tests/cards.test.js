// From a teacher's files to cards.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { zipSync } from "fflate";
import { Key } from "selenium-webdriver";
import { assertPackIs, inEveryEngine, inRepository, saved, unzipped } from "./support/suite.js";

const CLASS = ["pack", "--pupils", "28", "--lang", "en"];
const TREES =
  "name,height,girth,photo\nBirch,31,5.2,bjørk.jpg\nOak,24,3.1,dąb.webp\nElm,28,4.4,shot.png\nYew,12,6.5,\n";
const table = (name) => inRepository(`tests/data/tables/${name}`);

/** The table, and then its pictures. */
async function trees(page) {
  const files = {
    "trees.csv": TREES,
    "bjørk.jpg": readFileSync(inRepository("tests/data/phone.jpg")),
    "dąb.webp": readFileSync(inRepository("tests/data/gradient.webp")),
    "shot.png": Buffer.from(await page.driver.takeScreenshot(), "base64"),
  };
  return Object.entries(files).map(([name, bytes]) => saved({ name: `trees/${name}`, bytes }));
}

inEveryEngine((test) => {
  test("a survey's export becomes cards, with its words put in order", async (page) => {
    await page.go("cards");
    await page.choose("cards", table("survey-google.csv"));
    assert.equal(await page.text("#sample h2, mark"), "ca 9 | 6850 | 17 cards with 3 features.");
    assert.doesNotMatch(await page.text("body > div"), /example\.org|TOML/i);
    await assertPackIs(page, ...CLASS, "--bank", table("survey-google.csv"));

    await page.go("cards");
    await page.select("[name=use-5]", "feature");
    assert.equal(await page.text(".words span"), "Aldri | Av og til | Ofte");
    await page.click("[aria-label='Ofte: move up']");
    assert.equal(await page.text(".words span"), "Aldri | Ofte | Av og til");
    await page.click("[data-row='2'] input");
    await page.click([".use button", "Adjust"]);
    await page.type("dialog [name=steps]", "9; 8");
    await page.type("dialog [name=feature]", "Søvn");
    assert.match(await page.text("dialog .mistake"), /rising numbers/);
    await page.press(Key.ESCAPE);
    await page.reload();
    assert.equal(await page.text("#sample h2"), "16 cards with 4 features.");
    assert.match(await page.text("[name=pair]"), /Søvn/);
  });

  test("photos may come first, and stay with the axes when a cell is corrected", async (page) => {
    const [sheet, ...photos] = await trees(page);
    await page.go("cards");
    await page.choose("cards", ...photos);
    await page.choose("cards", sheet);
    await page.go("class");
    await page.click("#whole-class");
    await page.select("dialog [name=axes]", "height,girth");
    await page.press(Key.ESCAPE);
    await page.go("cards");
    await page.choose(
      "cards",
      saved({ name: "trees/trees.csv", bytes: TREES.replace("31", "33") }),
    );
    await page.reload();
    await assertPackIs(page, ...CLASS, "--bank", sheet, "--axes", "height,girth");
  });

  test("a zip from Windows Explorer loads, with Excel's lock file in it", async (page) => {
    const [sheet, ...photos] = await trees(page);
    const names = ["bj_rk.jpg", "d_b.webp", "shot.png"];
    const files = Object.fromEntries(photos.map((path, at) => [names[at], readFileSync(path)]));
    const zip = zipSync({
      ...files,
      "trees.csv": readFileSync(sheet),
      "~$trees.xlsx": new Uint8Array(9),
    });
    // One byte for the letter, in code page 850 and in 852, and no flag that says so.
    const text = Buffer.from(zip)
      .toString("latin1")
      .replaceAll("bj_rk", "bj\x9brk")
      .replaceAll("d_b.w", "d\xa5b.w");
    await page.go("cards");
    await page.choose("cards", saved({ name: "trees.zip", bytes: Buffer.from(text, "latin1") }));
    await assertPackIs(page, ...CLASS, "--bank", sheet);
  });

  test("the starter's edited table gives her cards, and keeps her class", async (page) => {
    await page.go("class");
    await page.paste("[name=list]", "Ada\nBo");
    await page.go("cards");
    const files = unzipped(await page.download("[data-makes=starter]"));
    files["bank.csv"] += "25,1,1,1,1,1\r\n";
    await page.choose(
      "cards",
      ...Object.entries(files).map(([name, bytes]) => saved({ name, bytes })),
    );
    assert.equal(await page.text("#sample h2"), "25 cards with 5 features.");
    await page.go("class");
    assert.equal(await page.text(".name"), "Ada | Bo");
  });

  test("a bad file explains itself in the page's language, and changes nothing", async (page) => {
    await page.select("header [name=lang]", "nb");
    await page.go("cards");
    await page.choose("cards", table("trays.xls"));
    for (const [name, bytes, message] of [
      ["open.csv", readFileSync(table("open-quote.csv")), /open\.csv, linje \d/],
      ["navn.csv", "navn,a,b\n☃,1,2\nB,2,5\nC,5,1\nD,6,6", /navn\.csv, celle A2: .*U\+2603/],
      ["letter.docx", "text", /^Siden kan ikke bruke dette/],
    ]) {
      await page.choose("cards", saved({ name, bytes }));
      assert.match(await page.text(".notice.is-mistake"), message);
    }
    await assertPackIs(page, "pack", "--pupils", "28", "--bank", table("trays.xls"));
  });

  const dropped = async (page) => {
    const drop = async (path) => {
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await page.driver.sendDevToolsCommand("Input.dispatchDragEvent", {
          type,
          x: 600,
          y: 300,
          data,
        });
      }
      await page.settle();
    };
    await drop(inRepository("tests/data/classes/6b.tsv"));
    await page.click([".choice", "My class list"]);
    assert.equal(await page.text("#class-summary"), "27 pupils · 9 groups");
    await page.click("#undo");
    const [sheet] = await trees(page);
    await drop(dirname(sheet));
    await page.click(".choice + .choice");
    await assertPackIs(page, ...CLASS, "--bank", sheet);
  };
  test("a dropped table is asked about, and a dropped folder loads", dropped, ["chromium"]);
});
