// The page on hosts and in browsers that make it hard to start.
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, test } from "./support/app.js";
import { copyOfSite, fullBoard, listen, serveSite } from "./support/site.js";

const LARGE = `board=${fullBoard(20)}&k=2`;

async function expectFailureMessage(page) {
  await expect(page.getByText("Rookery could not load")).toBeVisible();
  await expect(page.getByText("Rookery 无法加载")).toBeVisible();
  await expect(page.getByText("Loading Rookery")).toBeHidden();
}

test.describe("with JavaScript switched off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it could not load", async ({ app, page }) => {
    await page.goto(app.url);
    await expectFailureMessage(page);
  });
});

test("a page whose host forbids every script says that it could not load", async ({ page }) => {
  const site = await serveSite(undefined, { "Content-Security-Policy": "script-src 'none'" });
  await page.goto(site.url);
  await expectFailureMessage(page);
  site.close();
});

for (const file of ["app-*.js", "app-*.wasm", "start-*.js"]) {
  test(`a page without ${file} says that it could not load`, async ({ app, page }) => {
    app.expectedErrors = /Failed to (fetch|load)|wasm_bindgen is not defined/;
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(app.url);
    await expectFailureMessage(page);
  });
}

test("while the wasm is on its way, the page says only that it is loading", async ({
  app,
  page,
}) => {
  const held = [];
  await page.route("**/app-*.wasm", (route) => held.push(route));
  await page.goto(app.url);
  await expect.poll(() => held.length).toBe(1);
  await expect(page.getByText("Loading Rookery")).toBeVisible();
  await expect(page.getByText("Rookery could not load")).toBeHidden();
  await held[0].continue();
  await app.expectCount(197);
});

const storingTest = test.extend({ serviceWorkers: "allow" });

storingTest(
  "it works on a host that minifies the page and forbids inline scripts",
  async ({ app, page }, info) => {
    const folder = copyOfSite(info.outputPath("site"));
    const html = readFileSync(`${folder}/index.html`, "utf8");
    writeFileSync(`${folder}/index.html`, html.replace(/\n\s+/g, "\n"));
    const policy = { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'" };
    const site = await serveSite({ "": folder }, policy);
    // That is add-slash.js, which this host has no need of.
    app.expectedErrors = /inline script/;
    app.url = `${site.origin}/`;
    await app.open(LARGE);
    await app.expectCount(72200);
    expect(page.workers().length).toBe(1);
    await page.evaluate(() => navigator.serviceWorker.ready);
    site.close();
  },
);

/** A host that serves the page at /rookery as well as at /rookery/, or else only at the first. */
function serveWithoutSlash({ removesSlash }) {
  const files = sirv("dist");
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/rookery")) return response.writeHead(404).end();
    if (removesSlash && request.url === "/rookery/") {
      return response.writeHead(302, { Location: "/rookery" }).end();
    }
    request.url = request.url.slice("/rookery".length) || "/";
    files(request, response);
  });
  return listen(server);
}

test("an address that lacks its final slash gets one", async ({ app, page }) => {
  const site = await serveWithoutSlash({ removesSlash: false });
  app.expectedErrors = /404|wasm_bindgen is not defined/;
  await page.goto(`${site.origin}/rookery#${LARGE}`, { waitUntil: "commit" });
  await app.expectCount(72200);
  expect(new URL(page.url()).pathname).toBe("/rookery/");
  site.close();
});

test("a host that takes the slash off again gets a message, not a loop", async ({ page }) => {
  const site = await serveWithoutSlash({ removesSlash: true });
  let visits = 0;
  page.on("request", (request) => {
    if (request.url() === `${site.origin}/rookery/`) visits++;
  });
  await page.goto(`${site.origin}/rookery`, { waitUntil: "commit" });
  await page.waitForFunction(() => document.referrer && document.readyState === "complete");
  await expectFailureMessage(page);
  expect(visits).toBe(1);
  site.close();
});

test("the dark theme is the same whether the system or the person chose it", async ({
  app,
  page,
}) => {
  const names = readFileSync("styles/tokens.css", "utf8").match(/--[\w-]+(?=:)/g);
  const tokens = () =>
    page.evaluate((names) => {
      const style = getComputedStyle(document.documentElement);
      return names.map((name) => `${name}: ${style.getPropertyValue(name)}`);
    }, names);
  await app.open();
  const light = await tokens();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(tokens).not.toEqual(light);
  const dark = await tokens();

  await app.choose("Switch between light and dark");
  expect(await tokens()).toEqual(light);
  await page.emulateMedia({ colorScheme: "light" });
  await app.choose("Switch between light and dark");
  expect(await tokens()).toEqual(dark);
});
