// The slides and the replay, on a projector.

import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { commandLine, inEveryEngine, inRepository, saved, unzipped } from "./support/suite.js";

async function toReplay(page) {
  await page.go("teach");
  await page.click("[name=teaching][value=true]");
}

async function cell(page, [x, y]) {
  return page.pointAt(".cells", [(x - 0.5) / 6, (6.5 - y) / 6]);
}

/** The smallest of these texts, as a share of the window's height. */
function leastText(page, selector) {
  const sizes = (own) =>
    [...document.querySelectorAll(own)].map(
      (found) => parseFloat(getComputedStyle(found).fontSize) / innerHeight,
    );
  return page.run(sizes, selector).then((all) => (all.length > 0 ? Math.min(...all) : 0));
}

inEveryEngine((test) => {
  test("slides follow a clicker in full screen, with a timer for the phase", async (page) => {
    await page.go("teach");
    await page.select("[name=taught]", "tree");
    await page.click([".phases button", "14 min"]);
    assert.equal(await page.text("#timer"), "14:00");
    const count = await page.text("#step-count");
    await page.click("#full-screen");
    await page.click(".start-timer");
    await page.press(Key.PAGE_DOWN, Key.ARROW_DOWN, Key.PAGE_UP);
    assert.equal(parseInt(await page.text("#step-count")), parseInt(count) + 1);
    await page.driver.wait(async () => /^13:5/.test(await page.text("#timer")), 5000);
    assert.ok(
      await page.run("return document.querySelector('.slide img').height > 0.8 * innerHeight"),
    );
    await page.click("#full-screen");
    assert.ok(!(await page.has(".is-full")));
  });

  test("a throw is clicked, stepped through by keys, and a star is moved", async (page) => {
    await toReplay(page);
    for (const star of [
      [1, 4],
      [3, 3],
      [6, 2],
    ])
      await page.stroke([await cell(page, star)]);
    assert.equal(await page.value("[name=throw]"), "1,4 3,3 6,2");
    await page.stroke([await cell(page, [4, 5])]);
    for (const key of [Key.ARROW_RIGHT, Key.PAGE_DOWN, Key.SPACE, Key.ARROW_RIGHT])
      await page.press(key);
    assert.equal(
      await page.text(".told :is(h2, .remark, .place + span)"),
      "Round 2: Count | 2 cards switch star: 7, 17. | 8 cards | 9 cards | 7 cards",
    );
    await page.press(Key.ARROW_LEFT);
    await page.stroke([
      await cell(page, [3, 3]),
      await cell(page, [3, 2]),
      await cell(page, [3, 1]),
    ]);
    assert.equal(await page.value("[name=stand]"), "1,4 3,1 6,3");
    assert.match(await page.text(".remark"), /By the rule it is B \(3, 3\)/);
    await page.press(Key.ARROW_RIGHT);
    assert.notEqual(await page.text(".place + span"), "8 cards | 9 cards | 7 cards");
  });

  test("a mistyped throw gives a message and no old map, and an overlay has both pages", async (page) => {
    await toReplay(page);
    await page.type("[name=throw]", "(1,4), (3,3), (6,2)");
    const overlay = await page.download("[data-makes=overlay]");
    assert.equal(overlay.name, "one-possible-run-eyes-teeth-14-33-62.zip");
    const options = [
      "--lang",
      "en",
      "--axes",
      "eyes,teeth",
      "--rule",
      "halfway",
      "--stars",
      "1,4",
      "3,3",
      "6,2",
    ];
    const printed = Object.values(commandLine("answers", ...options)).slice(0, 2);
    assert.deepEqual(
      Object.values(unzipped(overlay)).map((own, at) => own.equals(printed[at])),
      [true, true],
    );
    await page.type("[name=throw]", "1,4 3,3 7,2");
    assert.match(await page.text(".theatre .mistake"), /not “7,2”/);
    assert.ok(!(await page.has(".tally li, [data-makes=overlay]")));
  });

  test("two named games can be read from the back, at any zoom", async (page) => {
    await toReplay(page);
    await page.click(".roll");
    await page.click("[name=compare]");
    await page.select(".game-form:last-of-type [name=group]", "1");
    await page.click(".board:last-child .roll");
    await page.press(Key.PAGE_DOWN);
    assert.match(await page.text(".map-name"), /^1Group 1 · Eyes × Teeth \| 2Group 2 · \w+ × \w+$/);
    // A driver's real full screen has one size, so the theatre fills the window as it does on a phone.
    await page.run("Object.defineProperty(document, 'fullscreenEnabled', { value: false })");
    await page.click("#full-screen");
    for (const size of ["large", "projector", [853, 480]]) {
      await page.resize(size);
      assert.ok(
        (await leastText(page, ".told :is(h2, .remark, .map-name, li)")) > 0.033,
        String(size),
      );
      const [left, right] = [
        await page.pointAt(".board:first-child .map"),
        await page.pointAt(".board:last-child .map"),
      ];
      assert.ok(left.y === right.y && left.x < right.x, String(size));
    }
  });

  test("the replay has an opened plan's cards, axes and stars", async (page) => {
    const plan =
      'format = 2\nlang = "en"\npupils = 6\nk = 4\naxes = ["width", "length"]\nbank = "leaves.toml"';
    const bank = ["toml", "csv"].map((ending) => inRepository(`docs/examples/leaves.${ending}`));
    await page.choose("plan", saved({ name: "mine.toml", bytes: plan }), ...bank);
    await toReplay(page);
    await page.click(".roll");
    assert.equal(await page.text(".map-name"), "Group 1 · Width × Length");
    assert.equal((await page.texts(".tally li")).length, 4);
  });
});
