// The main flows in Firefox, which Playwright cannot drive unless it is Playwright's own build.
import assert from "node:assert";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { adapt, testMainFlows } from "../flows/main.js";

const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
console.log(await browser.version());
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 720 });
const errors = [];
page.on("pageerror", (error) => errors.push(String(error)));

await testMainFlows(adapt(page), () => browser.close());

test("nothing is thrown but the error of the wasm that was broken on purpose", () => {
  assert.deepEqual(
    errors.filter((error) => !error.includes("magic number")),
    [],
  );
});
