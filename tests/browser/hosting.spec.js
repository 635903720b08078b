import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { expect, test } from "./support/app.js";
import { fullBoard, serveSite } from "./support/site.js";

const BUDGET = 300_000;
/** Large enough to go to a worker. */
const LARGE = [`board=${fullBoard(20)}&k=2`, 72200];

const stored = (page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const release = (page) => page.locator("html").getAttribute("data-release");
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Opens the app from a server of its own, and waits until it is stored. */
async function firstVisit(app) {
  const site = await serveSite();
  app.url = site.url;
  await app.open();
  await stored(app.page);
  return site;
}

/** Builds another release, whose worker is in another folder. */
function nextRelease(info) {
  const [plain, dist] = [info.outputPath("plain"), info.outputPath("next")];
  cpSync("target/site", plain, { recursive: true });
  const folder = readdirSync(plain).find((name) => name.startsWith("worker-"));
  renameSync(`${plain}/${folder}`, `${plain}/worker-next`);
  writeFileSync(
    `${plain}/index.html`,
    readFileSync(`${plain}/index.html`, "utf8").replace(folder, "worker-next"),
  );
  execFileSync("node", ["scripts/site/build.js", plain, dist]);
  return dist;
}

test("a first visit stays within its budget, and then works with the server gone", async ({
  app,
  page,
}) => {
  const site = await firstVisit(app);
  for (const link of await page.locator("header nav a").all()) await link.click();
  // A browser that offers to install the app also fetches these.
  const files = [...site.sent, "/manifest.webmanifest", "/icon-192.png", "/icon-512.png"];
  const sizes = files.map(
    (file) => gzipSync(readFileSync(`dist${file === "/" ? "/index.html" : file}`)).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`A first visit downloads ${total} bytes, gzipped`);
  expect(site.sent).toContain("/");
  expect(total).toBeLessThanOrEqual(BUDGET);

  site.close();
  app.expectedErrors = /Failed to (fetch|load)/;
  await app.open("lang=zh&view=learn");
  await expect(page.getByText("动手数一数")).toBeVisible();
  await app.open(LARGE[0]);
  await app.expectCount(LARGE[1]);
});

test("a worker that has been used is there offline, and the app can be installed", async ({
  app,
  page,
}) => {
  const site = await firstVisit(app);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  await app.open(LARGE[0]);
  await app.expectCount(LARGE[1]);
  site.close();
  await app.open(LARGE[0]);
  await app.expectCount(LARGE[1]);
  expect(page.workers().length).toBe(1);
});

test("a new release replaces the old under an open tab, and leaves another copy alone", async ({
  app,
  page,
  context,
}, info) => {
  const folders = { "/a/b": "dist", "/a": "dist" };
  const site = await serveSite(folders);
  const [inner, fresh] = [await context.newPage(), await context.newPage()];
  await inner.goto(`${site.origin}/a/b/`);
  await stored(inner);
  await inner.getByTestId("cell-1-1").click();
  app.url = `${site.origin}/a/`;
  await app.open();
  await app.expectCount(197);
  await stored(page);
  const old = await release(page);

  folders["/a"] = nextRelease(info);
  await fresh.goto(`${app.url}#${LARGE[0]}`);
  await expect(fresh.getByTestId("count")).toHaveText("72,200");
  expect(await release(fresh)).not.toBe(old);
  expect(fresh.workers()[0].url()).toContain("/worker-next/");
  await fresh.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(app.notice).toContainText("A new version");
  await expect(fresh.getByTestId("notice")).toHaveCount(0);

  // The old tab's worker is gone from the server. It must count alone, not with the new one.
  app.expectedErrors = /Failed to (fetch|load)/;
  await page.evaluate((link) => (location.hash = link), LARGE[0]);
  await app.expectCount(LARGE[1]);
  expect(page.workers()).toEqual([]);
  const names = [`rookery ${app.url} ${await release(fresh)}`, `rookery ${app.url}b/ ${old}`];
  expect((await cacheNames(page)).sort()).toEqual(names.sort());

  site.close();
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click(), inner.reload()]);
  await app.expectCount(LARGE[1]);
  expect([await release(page), await release(inner)]).toEqual([await release(fresh), old]);
});

test("the one file works from a disk, with its own worker", async ({ app, page }, info) => {
  cpSync("dist/rookery.html", info.outputPath("stick/棋盘 copy.html"));
  app.url = pathToFileURL(info.outputPath("stick/棋盘 copy.html")).href;
  await app.open(LARGE[0]);
  await app.expectCount(LARGE[1]);
  expect(page.workers()[0].url()).toMatch(/^blob:/);
});

test("the zip works where it is unpacked, served or not", async ({ app }, info) => {
  const folder = info.outputPath("unpacked");
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync("dist/rookery.zip")))) {
    mkdirSync(dirname(resolve(folder, name)), { recursive: true });
    writeFileSync(resolve(folder, name), bytes);
  }
  const site = await serveSite({ "": folder });
  app.url = `${site.origin}/index.html`;
  await app.open(LARGE[0]);
  await app.expectCount(LARGE[1]);
  site.close();
  app.expectedErrors = /manifest|ERR_FAILED/i;
  app.url = pathToFileURL(`${folder}/index.html`).href;
  await app.open(LARGE[0]);
  await app.expectCount(LARGE[1]);
});

test("the policy refuses a script that is not the page's own", async ({ app, page }) => {
  app.expectedErrors = /Content Security Policy/;
  await app.open();
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

for (const [name, sandbox] of [
  ["a frame", ""],
  ["a frame with no storage and no workers", 'sandbox="allow-scripts"'],
]) {
  test(`Share's snippet shows one view in ${name}`, async ({ app, page }, info) => {
    await app.open(LARGE[0]);
    await app.button("Share").click();
    await app.button("Copy the code to embed it").click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain("<iframe");
    mkdirSync(info.outputPath("course"));
    writeFileSync(
      info.outputPath("course/index.html"),
      `<link rel="icon" href="data:,">${(await copied()).replace("<iframe", `<iframe ${sandbox}`)}`,
    );
    const course = await serveSite({ "": info.outputPath("course") });
    await page.goto(course.origin);
    const frame = page.frameLocator("iframe");
    await expect(frame.getByTestId("count")).toHaveText("72,200");
    await frame.getByTestId("cell-1-1").click();
    await expect(frame.getByTestId("count")).toHaveText("71,839");
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    await expect(frame.getByRole("link", { name: "Open in Rookery" })).toHaveAttribute(
      "href",
      /#board=0[-1]+&k=2$/,
    );
    course.close();
  });
}
