// The main flows in Firefox, which Playwright cannot drive unless it is Playwright's own build.
import assert from "node:assert";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { fullBoard, serveSite } from "../browser/support/site.js";

const site = await serveSite();
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 720 });
const errors = [];
page.on("pageerror", (error) => errors.push(error));

const id = (name) => `[data-testid=${name}]`;

async function open(fragment, url = site.url) {
  await page.goto("about:blank");
  await page.goto(`${url}#${fragment}`);
  await page.waitForSelector("main");
}

async function until(what, holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert(tries < 200, what);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  console.log(`ok: ${what}`);
}

const shows = (name, text) =>
  until(`${name} shows ${JSON.stringify(text)}`, () =>
    page.evaluate(
      (selector, text) => document.querySelector(selector)?.textContent.startsWith(text),
      id(name),
      text,
    ),
  );

try {
  console.log(await browser.version());
  await open("board=100-011-001&k=2");
  await page.click(id("cell-3-1"));
  await shows("count", "6");
  await open(`board=${fullBoard(20)}&k=2`);
  await shows("count", "72,200");
  await open("board=100-011-001&k=2&view=search");
  await page.keyboard.press("n");
  await shows("narration", "Found!");
  await open("board=100-011-001&k=2&view=bugs&bug=ordered");
  await shows("bug-answer", "8");
  await open("view=judge");
  await page.type(id("own-output"), "2\n16");
  await shows("causes", "Likely causeTests row");
  await open("view=puzzles");
  for (const cell of ["1-3", "2-4", "3-2", "4-1"]) await page.click(id(`cell-${cell}`));
  await shows("solved", "Solved!");
  await open("view=learn&lang=zh");
  await page.type(".task input", "4\n");
  await shows("reply", "答对了");
  await until("the site is stored", () =>
    page.evaluate(() => !!navigator.serviceWorker.controller),
  );
  site.close();
  await open("board=11-11&k=2");
  await shows("count", "2");
  await open(`board=${fullBoard(20)}&k=1`, pathToFileURL(resolve("dist/rookery.html")).href);
  await shows("count", "400");
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
  site.close();
}
