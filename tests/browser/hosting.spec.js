import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "./support/app.js";
import { copyOfSite, dataFile, fullBoard, serveSite } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

/** Large enough to go to a worker. */
const LARGE = [`board=${fullBoard(20)}&k=2`, 72200];

const stored = (page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const release = (page) => page.locator("meta[name=rookery-release]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Opens the app from a server of its own, and waits until it is stored. */
async function firstVisit(app, fragment = "") {
  const site = await serveSite();
  app.url = site.url;
  await app.open(fragment);
  await stored(app.page);
  return site;
}

/** The same site as a release named "next", whose worker is therefore in another folder. */
function nextRelease(info, name) {
  const folder = copyOfSite(info.outputPath("next"));
  renameSync(`${folder}/worker-${name}`, `${folder}/worker-next`);
  for (const file of [`${folder}/index.html`, `${folder}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(name, "next"));
  }
  return folder;
}

/** Opens a page of another site that holds `snippet`, and returns the frame in it. */
async function embed(page, snippet, info) {
  const folder = info.outputPath("course");
  mkdirSync(folder);
  writeFileSync(`${folder}/index.html`, `<link rel="icon" href="data:,">${snippet}`);
  const course = await serveSite({ "": folder });
  await page.goto(course.origin);
  course.close();
  return page.frameLocator("iframe");
}

async function expectScriptRefused(page) {
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
}

test("a first visit stores all but Python, and then works with the server gone", async ({
  app,
  page,
}) => {
  const site = await firstVisit(app);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  expect(site.sent.filter((file) => file.includes("python"))).toEqual([]);

  site.close();
  await devtools.send("Network.clearBrowserCache");
  await app.open("lang=zh&view=learn");
  await expect(page.getByRole("heading", { name: "动手数一数" })).toBeVisible();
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

  folders["/a"] = nextRelease(info, old);
  await fresh.goto(`${app.url}#${LARGE[0]}`);
  await expect(fresh.getByTestId("count")).toHaveText("72,200");
  expect(await release(fresh)).not.toBe(old);
  expect(fresh.workers()[0].url()).toContain("/worker-next/");
  await fresh.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(app.notice).toContainText("A new version");
  await expect(fresh.getByTestId("notice")).toHaveCount(0);

  // The old tab's worker is gone from the server and from the browser's own cache. It must count
  // alone, not with the new one.
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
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

test("a result copied from the one file names none of the player's folders", async ({ app }) => {
  app.url = pathToFileURL("dist/rookery.html").href;
  await app.open("view=puzzles&puzzle=regions");
  await app.solveByHints();
  await app.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await app.button("Copy the result").click();
  const copied = await app.page.evaluate(() => window.copied);
  expect(copied.split("\n").at(-1)).toBe("#view=puzzles&puzzle=regions&level=1&seed=1");
});

test("an embedded puzzle that is solved leaves its host's place and focus alone", async ({
  app,
  page,
}, info) => {
  await app.open("view=puzzles&puzzle=regions");
  await app.solveByHints();
  const address = `${app.url}#view=puzzles&puzzle=regions&embed=1`;
  const snippet = `<p style="height:3000px">Notes</p><iframe height="700" src="${address}"></iframe>`;
  const frame = await embed(page, snippet, info);
  await expect(frame.getByTestId("solved")).toBeAttached();
  await frame.locator("main").evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
});

test("the one file has the policy too", async ({ app, page }) => {
  app.expectedErrors = /Content Security Policy/;
  app.url += "rookery.html";
  await app.open();
  await expectScriptRefused(page);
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
  await expectScriptRefused(page);
});

for (const [name, sandbox] of [
  ["a frame", ""],
  ["a frame with no storage and no workers", 'sandbox="allow-scripts"'],
]) {
  test(`Share's snippet shows one view in ${name}`, async ({ app, page }, info) => {
    await app.open(LARGE[0]);
    await app.choose("Copy the code to embed it");
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain("<iframe");
    const snippet = (await copied()).replace("<iframe", `<iframe ${sandbox}`);
    const frame = await embed(page, snippet, info);
    await expect(frame.getByTestId("count")).toHaveText("72,200");
    await frame.getByTestId("cell-1-1").click();
    await expect(frame.getByTestId("count")).toHaveText("71,839");
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    await expect(frame.getByRole("link", { name: "Open in Rookery" })).toHaveAttribute(
      "href",
      /#board=0[-1]+&k=2$/,
    );
  });
}

test.describe("in a sandboxed frame, which submits no forms", () => {
  const open = (app, link, info) => {
    const address = `${app.url}#${link}&embed=1`;
    const snippet = `<iframe sandbox="allow-scripts" width="1200" height="700" src="${address}"></iframe>`;
    return embed(app.page, snippet, info);
  };

  test("the course checks an answer", async ({ app }, info) => {
    const frame = await open(app, "lesson=top-row", info);
    await frame.getByLabel("Your answer").fill("2");
    await frame.getByRole("button", { name: "Check" }).click();
    await expect(frame.getByTestId("reply")).toContainText("Not yet.");
    await frame.getByLabel("Your answer").fill("3");
    await app.press("Enter");
    await expect(frame.getByTestId("reply")).toContainText("Right.");
  });

  test("the step field goes to a step", async ({ app }, info) => {
    const frame = await open(app, "view=search", info);
    await frame.locator(".timeline input[type=text]").fill("40");
    await app.press("Enter");
    await expect(frame.locator(".scrubber")).toHaveAttribute("aria-valuetext", "40");
  });

  test("Go to goes to a placement", async ({ app }, info) => {
    const frame = await open(app, "view=count", info);
    await frame.getByRole("button", { name: "Go to" }).click();
    await frame.getByLabel("Placement number").fill("50");
    await app.press("Enter");
    await expect(frame.locator(".chosen")).toContainText("Placement 50 ");
    await expect(frame.locator(".menu-panel")).toHaveCount(0);
  });
});

test("a panic in a sandboxed frame is announced", async ({ app, page }, info) => {
  app.expectedErrors = /panicked|unreachable/;
  const address = `${app.url}#board=110-011&k=2&view=search&embed=1`;
  const snippet = `<iframe sandbox="allow-scripts" width="1200" height="700" src="${address}"></iframe>`;
  const frame = await embed(page, snippet, info);
  await frame.locator("main").evaluate(() => {
    // Yew panics when it cannot make an element.
    Node.prototype.cloneNode = document.createElement = () => {
      throw new Error("out of order");
    };
  });
  await frame.getByRole("button", { name: "More", exact: true }).click();
  await expect(frame.getByRole("alertdialog")).toContainText("Rookery has stopped");
});

test("a visitor who has the first release stored gets this one, with board and progress", async ({
  app,
  page,
  context,
}) => {
  const folders = { "/rookery": "tests/data/first-release" };
  const site = await serveSite(folders);
  app.url = `${site.origin}/rookery/`;
  const oldTab = await context.newPage();
  await oldTab.goto(app.url);
  await stored(oldTab);
  await oldTab.evaluate(
    ([board, progress]) => {
      localStorage.setItem("rookery:/rookery/:board:0", board);
      localStorage.setItem("rookery:/rookery/:progress:0", progress);
    },
    [dataFile("stored/board-v1.txt"), dataFile("stored/progress-v1.txt").trim()],
  );
  expect(await cacheNames(oldTab)).toEqual([`rookery ${app.url} 66b798b2a737f065`]);
  await expect(oldTab.locator("main")).toHaveText("The first release");

  folders["/rookery"] = "dist";
  await app.open();
  await app.expectBoard("#../.##/..#");
  await expect(oldTab.locator("main")).toHaveText("The first release is outdated");
  await expect(app.notice).toHaveCount(0);
  expect(await cacheNames(page)).toEqual([`rookery ${app.url} ${await release(page)}`]);

  site.close();
  await app.open();
  await app.expectBoard("#../.##/..#");
  await app.open("view=learn");
  await expect(page.locator(".contents .passed")).toHaveText(["✓"]);
});

test("a release is not stored while its server still has another release's page", async ({
  page,
}, info) => {
  const folder = copyOfSite(info.outputPath("half-uploaded"));
  cpSync("tests/data/first-release/index.html", `${folder}/index.html`);
  const site = await serveSite({ "": folder });
  // Any document of the site will do that does not register the service worker itself.
  await page.goto(`${site.origin}/icon-192.png`);
  const outcome = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  expect(await cacheNames(page)).toEqual([]);
  site.close();
});
