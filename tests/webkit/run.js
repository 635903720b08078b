// The main flows in WebKit: the system's WebKitGTK if ./dev found its driver, or else Playwright's
// own build, which is the one for macOS.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { webkit } from "@playwright/test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { adapt, testMainFlows } from "../flows/main.js";

const WINDOW = { width: 1280, height: 800 };

async function inPlaywright() {
  const browser = await webkit.launch();
  console.log(`WebKit ${browser.version()}`);
  const page = await browser.newPage({ viewport: WINDOW });
  await testMainFlows(adapt(page), () => browser.close());
}

async function inWebKitGtk(driverPath) {
  // The browser keeps its data here, and not among the person's own.
  const home = mkdtempSync(join(tmpdir(), "rookery-webkit-"));
  const env = { ...process.env, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const port = await findFreePort();
  const args = ["--host=127.0.0.1", `--port=${port}`];
  const service = new DriverService(driverPath, { hostname: "127.0.0.1", port, args, env });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  console.log(`WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`);
  await driver.manage().window().setRect(WINDOW);

  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
  const page = {
    goto: (address) => driver.get(address),
    click: (selector) => find(selector).click(),
    type: (selector, text) => find(selector).sendKeys(text.replaceAll("\n", Key.ENTER)),
    press: (key) => driver.actions().sendKeys(key).perform(),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    async evaluateInFrame(script, argument) {
      await driver.switchTo().frame(0);
      const result = await driver.executeScript(script, argument);
      await driver.switchTo().defaultContent();
      return result;
    },
  };
  await testMainFlows(page, async () => {
    await driver.quit();
    await service.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
}

if (process.env.WEBKIT_DRIVER) await inWebKitGtk(process.env.WEBKIT_DRIVER);
else await inPlaywright();
