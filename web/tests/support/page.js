// The page as a teacher handles it. Clicks and keys are the browser's own, and fail on what is covered.

import { By, Key, Origin } from "selenium-webdriver";
import { Command, Name } from "selenium-webdriver/lib/command.js";

export const ON_DISK = new URL("../../../out/web/index.html", import.meta.url).href;
const SIZES = {
  laptop: [1366, 650],
  projector: [1280, 720],
  large: [1920, 1080],
  phone: [360, 700],
};

/** Runs in the page: notes its faults, and keeps what it downloads in place of saving it. */
function watch() {
  window.faults = [];
  window.downloads = [];
  addEventListener("change", ({ target }) => (window.hasChosen ||= target.type === "file"), true);
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.faults.push(blockedURI));
  console.error = (fault) => window.faults.push(String(fault));
  const [blobs, addressOf] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const address = addressOf(blob);
    if (!blob.type.startsWith("image")) blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => window.downloads.push([this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(blobs.get(this.href));
  };
}

/** Runs in the page: calls back once it has waited for nothing during two frames. */
function whenSettled(done) {
  const isCalm = () =>
    document.querySelector("#waiting[data-busy=false]") &&
    [...document.images].every((image) => image.complete);
  const look = (calm) =>
    calm === 2 ? done() : setTimeout(() => look(isCalm() ? calm + 1 : 0), 20);
  look(0);
}

export class Page {
  constructor(browser) {
    Object.assign(this, { browser, driver: browser.driver, earlierFaults: [] });
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  settle() {
    return this.driver.executeAsyncScript(whenSettled);
  }

  /** Those of every load so far. */
  async faults() {
    const own = await this.run("return window.faults?.splice(0) ?? []");
    return (this.earlierFaults = [...this.earlierFaults, ...own]);
  }

  /** As a new tab would. */
  async open(address = ON_DISK) {
    await this.faults();
    await this.run("try { sessionStorage.clear() } catch {}");
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.arrived();
  }

  async arrived() {
    await this.run(watch);
    await this.settle();
  }

  async reload() {
    await this.faults();
    await this.driver.navigate().refresh();
    await this.arrived();
  }

  async resize(size) {
    await this.browser.resize(...(SIZES[size] ?? size));
    await this.driver.sleep(150);
  }

  /** By a CSS selector, or as `[selector, text]` the first that holds the text. */
  async find(target) {
    if (typeof target === "string") return this.driver.findElement(By.css(target));
    const holding = (selector, text) =>
      [...document.querySelectorAll(selector)].find((own) => own.textContent.includes(text));
    return (
      (await this.run(holding, ...target)) ??
      Promise.reject(new Error(`There is no ${target.join(" with ")}`))
    );
  }

  async inSight(target) {
    const element = await this.find(target);
    await this.run((own) => own.scrollIntoView({ block: "center", inline: "center" }), element);
    return element;
  }

  async click(target) {
    await (await this.inSight(target)).click();
    await this.settle();
  }

  /** At shares of the element's width and height, from its top left. */
  async pointAt(target, [x, y] = [0.5, 0.5]) {
    const box = await this.run(
      (own) => own.getBoundingClientRect().toJSON(),
      await this.find(target),
    );
    return {
      origin: Origin.VIEWPORT,
      x: Math.round(box.x + box.width * x),
      y: Math.round(box.y + box.height * y),
      duration: 0,
    };
  }

  /** Presses at the first point, and lets go at the last. */
  async stroke(points, pointerType = "mouse") {
    const [first, ...rest] = points.map((point) => ({ type: "pointerMove", ...point }));
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    const pointer = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    await this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", [pointer]));
    await this.settle();
  }

  async drag(from, to, pointerType) {
    await this.inSight(from);
    const [start, end] = [await this.pointAt(from), await this.pointAt(to)];
    const between = (share) => ({
      ...start,
      x: Math.round(start.x + (end.x - start.x) * share),
      y: Math.round(start.y + (end.y - start.y) * share),
      duration: 30,
    });
    // A finger that leaves at speed is a fling, which swallows the next tap.
    const rest = { type: "pause", duration: 200 };
    await this.stroke([start, between(0.3), between(0.9), between(1), rest], pointerType);
  }

  async press(...keys) {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
    await this.settle();
  }

  /** Over what the field holds. */
  async type(target, text) {
    const field = await this.inSight(target);
    await field.click();
    await this.run((own) => own.select(), field);
    await this.press(Key.BACK_SPACE, text.replaceAll("\n", Key.ENTER));
  }

  /** No driver has a clipboard. */
  async paste(target, text) {
    await this.click(target);
    await this.run((own) => document.execCommand("insertText", false, own), text);
    await this.settle();
  }

  async select(target, value) {
    const optionOf = (select, wanted) => [...select.options].find((own) => own.value === wanted);
    await (await this.run(optionOf, await this.inSight(target), value)).click();
    await this.settle();
  }

  go(screen) {
    return this.click(`#show-${screen}`);
  }

  async choose(wanted, ...paths) {
    await this.run("window.hasChosen = false");
    await (await this.find(`main input[data-wanted=${wanted}]`)).sendKeys(paths.join("\n"));
    // WebKit's driver returns before the page has the files.
    await this.driver.wait(() => this.run("return hasChosen"), 10_000);
    await this.settle();
  }

  async download(target) {
    await this.click(target);
    return this.downloaded();
  }

  async downloaded() {
    const [name, text] = await this.driver.wait(() => this.run("return downloads.shift()"), 30_000);
    return { name, bytes: Buffer.from(text, "base64") };
  }

  texts(selector) {
    const read = (own) =>
      [...document.querySelectorAll(own)].map((found) =>
        found.textContent.replaceAll(/\s+/g, " ").trim(),
      );
    return this.run(read, selector);
  }

  async text(selector) {
    return (await this.texts(selector)).join(" | ");
  }

  async value(target) {
    return (await this.find(target)).getProperty("value");
  }

  /** The window itself may lack the focus, so `:focus` will not do. */
  isFocused(target) {
    return this.find(target).then((element) =>
      this.run((own) => own === document.activeElement, element),
    );
  }

  async has(selector) {
    return (await this.texts(selector)).length > 0;
  }
}
