// Starts each of the three engines through its WebDriver, which must be on PATH.

import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";

export const ENGINES = process.env.ENGINES?.split(" ") ?? ["chromium", "firefox", "webkit"];

async function chromium({ language, downloads }) {
  const options = new chrome.Options()
    .addArguments(
      "--headless",
      "--disable-gpu",
      "--disable-background-networking",
      "--disable-component-update",
      `--accept-lang=${language}`,
    )
    .addArguments(process.getuid?.() === 0 ? ["--no-sandbox"] : [])
    .setUserPreferences({ "download.default_directory": downloads });
  const driver = chrome.Driver.createSession(
    options,
    new chrome.ServiceBuilder("chromedriver").build(),
  );
  return {
    driver,
    resize: (width, height) =>
      driver.sendDevToolsCommand("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      }),
    setOffline: (offline) =>
      driver.setNetworkConditions({
        offline,
        latency: 0,
        download_throughput: -1,
        upload_throughput: -1,
      }),
  };
}

async function gecko({ language, downloads }) {
  const options = new firefox.Options()
    .addArguments("--headless")
    .setPreference("intl.accept_languages", language)
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", downloads)
    .setPreference("browser.download.alwaysOpenPanel", false);
  const service = new firefox.ServiceBuilder("geckodriver").addArguments("--allow-system-access");
  const driver = firefox.Driver.createSession(options, service.build());
  const setOffline = async (offline) => {
    await driver.setContext(firefox.Context.CHROME);
    await driver.executeScript("Services.io.offline = arguments[0]", offline);
    await driver.setContext(firefox.Context.CONTENT);
  };
  return { driver, resize: resizer(driver), setOffline };
}

/** It has no headless mode, so it gets a screen of its own. */
async function webkit({ language }) {
  const port = await findFreePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 2100x1400x24"];
  // Without a graphics card, the compositor runs on Mesa's software driver, which crashes now and then.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    LANGUAGE: language,
    LANG: `${language.replace("-", "_")}.UTF-8`,
  };
  const server = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return { driver, resize: resizer(driver), stop: () => process.kill(-server.pid) };
}

/** These windows have a least width, which is a little more than a phone's. */
function resizer(driver) {
  return async (width, height) => {
    const [across, down] = await driver.executeScript(
      "return [outerWidth - innerWidth, outerHeight - innerHeight]",
    );
    await driver
      .manage()
      .window()
      .setRect({ width: width + across, height: height + down });
  };
}

export function launch(engine, options) {
  return { chromium, firefox: gecko, webkit }[engine]({ language: "en-GB", ...options });
}
