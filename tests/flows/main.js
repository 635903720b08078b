// The main flows, for the browsers that the Playwright tests do not run in.
import assert from "node:assert";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  copyOfSite,
  dataFile,
  listen,
  fileOfSite,
  fullBoard,
  serveSite,
} from "../browser/support/site.js";

/**
 * The little that the flows need of a browser. Puppeteer's and Playwright's pages nearly are one.
 * @typedef {object} Page
 * @property {(address: string) => Promise<unknown>} goto
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, text: string) => Promise<unknown>} type
 * @property {(key: string) => Promise<unknown>} press
 * @property {(script: Function, argument?: unknown) => Promise<unknown>} evaluate
 * @property {(script: Function, argument?: unknown) => Promise<unknown>} evaluateInFrame
 */

const SMALL = "board=100-011-001&k=2";
const LARGE = `board=${fullBoard(20)}&k=2`;
const SCRATCH = "target/flows";

const id = (name) => `[data-testid=${name}]`;

/** The text of an element that is drawn. It runs in the browser. */
function visibleText(selector) {
  const element = document.querySelector(selector);
  return element?.getClientRects().length ? element.textContent.trim() : "";
}

/** Reads until what is read starts with `expected`. */
async function until(read, expected) {
  let text = "";
  for (let tries = 0; tries < 1200; tries++) {
    text = String(await read());
    if (text.startsWith(expected)) return;
    await sleep(100);
  }
  assert.fail(`Expected "${expected}", but found "${text}"`);
}

/**
 * Registers each flow as a test.
 * @param {Page} page
 * @param {() => Promise<unknown>} closeBrowser
 */
export async function testMainFlows(page, closeBrowser) {
  const site = await serveSite();
  after(closeBrowser);
  after(site.close);

  const shows = (selector, text) => until(() => page.evaluate(visibleText, selector), text);

  async function open(fragment, url = site.url) {
    await page.goto("about:blank");
    await page.goto(`${url}#${fragment}`);
    await until(() => page.evaluate(() => !!document.querySelector("main")), "true");
  }

  test("a board is drawn, and a click changes its count", async () => {
    await open(SMALL);
    const colour = (selector) => getComputedStyle(document.querySelector(selector)).backgroundColor;
    // The light theme's tile, or the dark theme's.
    assert.match(await page.evaluate(colour, id("cell-1-1")), /232, 202, 150|201, 167, 110/);
    await page.click(id("cell-3-1"));
    await shows(id("count"), "6");
  });

  test("a large board is counted", async () => {
    await open(LARGE);
    await shows(id("count"), "72,200");
  });

  test("a key steps the search", async () => {
    await open(`${SMALL}&view=search`);
    await page.press("n");
    await shows(id("narration"), "Found!");
  });

  test("the Bug lab runs a broken program", async () => {
    await open(`${SMALL}&view=bugs&bug=ordered`);
    await page.click(".predict button");
    await shows(id("bug-answer"), "8");
  });

  test("the Debug view names a cause", async () => {
    await open("view=judge");
    await page.type(id("own-output"), "2\n16");
    await shows(".cause h4", "Tests row");
  });

  test("a region puzzle is solved by its hints", async () => {
    await open("view=puzzles&puzzle=regions&level=1&seed=1");
    for (let press = 0; press < 15; press++) await page.click(".main-tools > button:last-of-type");
    await shows(id("solved"), "Finished on hints.");
  });

  test("a puzzle is solved", async () => {
    await open("view=puzzles&level=1");
    for (const cell of ["1-3", "2-4", "3-2", "4-1"]) await page.click(id(`cell-${cell}`));
    await shows(id("solved"), "Solved!");
  });

  test("the course takes an answer, in Chinese", async () => {
    await open("lesson=top-row&lang=zh");
    await page.type(".task input", "3\n");
    await shows(id("reply"), "答对了");
  });

  test("the counting worker starts, and after one visit the server is not needed", async (t) => {
    const own = await serveSite();
    t.after(own.close);
    await open(LARGE, own.url);
    const hasWorker = async () =>
      !!(await caches.match(document.querySelector("meta[name=rookery-worker]").content));
    await until(() => page.evaluate(hasWorker), "true");
    own.close();
    await open(LARGE, own.url);
    await shows(id("count"), "72,200");
    // The page would count by itself without a worker, so one is asked for its first message.
    const startWorker = () =>
      new Promise((resolve) => {
        const worker = new Worker(document.querySelector("meta[name=rookery-worker]").content);
        worker.onmessage = () => resolve("ready");
        worker.onerror = () => resolve("failed");
      });
    assert.equal(await page.evaluate(startWorker), "ready");
  });

  test("a listing runs in Python, is watched, and is accepted", async () => {
    await open(`${SMALL}&view=search`);
    await page.click(id("edit-listing"));
    await shows(id("code-status"), "Check tries");
    await page.click(id("code-watch"));
    await shows(id("code-output"), "4");
    await shows(id("narration"), "Start.");
    await page.click(id("code-check"));
    await shows(id("verdict"), "Accepted");
  });

  const store = (code) =>
    localStorage.setItem(
      `rookery:${location.pathname}:drafts:0`,
      `version=2\nnumber=1&language=auto&code=${encodeURIComponent(code)}`,
    );
  const run = async (code) => {
    await open(SMALL);
    await page.evaluate(store, code);
    await open(`${SMALL}&view=code`);
    await shows(id("code-status"), "Check tries");
    await page.click(id("code-run"));
  };

  test("C++ runs, C is watched and its wrong line is found, and a runaway recursion is explained", async () => {
    await run(dataFile("one-line-bugs/no-undo.cpp"));
    await shows(id("code-output"), "2");
    await run(dataFile("one-line-bugs/prunes-too-soon.c"));
    await shows(id("code-expected"), "4");
    await page.click(id("code-watch"));
    await shows(id("narration"), "Start.");
    await page.click(id("code-check"));
    await shows(id("verdict"), "Wrong Answer: too few");
    await page.click(".story > li:nth-child(3) > button");
    await shows(id("suspect-line"), "if (n - r <= k - depth) break;");
    await run("#include <stdio.h>\nvoid f(int n) { f(n + 1); }\nint main() { f(0); }");
    await shows(id("notice"), "The program stopped at line 2. stack overflow");
  });

  test("a Python program cannot reach out, and can be stopped", async (t) => {
    let connections = 0;
    const server = await listen(createServer().on("connection", () => connections++));
    t.after(server.close);
    await run(dataFile("reach-out.py").replace("SERVER", server.origin));
    await shows(id("code-output"), "opened: []");
    assert.equal(connections, 0);
    await run("while True: pass");
    await shows(id("code-status"), "Running");
    await page.click(".run-buttons button:last-child");
    await shows(id("code-status"), "Stopped.");
  });

  test("the one file works from a disk", async () => {
    await open(LARGE, pathToFileURL(resolve("dist/rookery.html")).href);
    await shows(id("count"), "72,200");
  });

  test("an embed works in a sandboxed frame", async (t) => {
    const frame = `<iframe sandbox="allow-scripts" src="${site.url}#${LARGE}&embed=1"></iframe>`;
    mkdirSync(`${SCRATCH}/course`, { recursive: true });
    writeFileSync(`${SCRATCH}/course/index.html`, frame);
    const course = await serveSite({ "": `${SCRATCH}/course` });
    t.after(course.close);
    await page.goto(course.origin);
    await until(() => page.evaluateInFrame(visibleText, id("count")), "72,200");
  });

  test("a page whose wasm does not load says so", async (t) => {
    const folder = copyOfSite(`${SCRATCH}/broken`);
    writeFileSync(fileOfSite(folder, /^app-.*\.wasm$/), "not wasm");
    const broken = await serveSite({ "": folder });
    t.after(broken.close);
    await page.goto(broken.origin);
    await shows(".boot-failed", "Rookery could not load.");
  });
}

/**
 * @param {import("puppeteer-core").Page | import("@playwright/test").Page} page
 * @returns {Page}
 */
export const adapt = (page) => ({
  goto: (address) => page.goto(address),
  click: (selector) => page.click(selector),
  type: (selector, text) => page.type(selector, text),
  press: (key) => page.keyboard.press(key),
  evaluate: (script, argument) => page.evaluate(script, argument),
  evaluateInFrame: (script, argument) => page.frames()[1].evaluate(script, argument),
});
