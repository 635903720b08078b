import { pathToFileURL } from "node:url";
import { expect, test } from "./support/app.js";
import { dataFile, fullBoard } from "./support/site.js";

const slot = (app, name) => `rookery:${new URL(app.url).pathname}:${name}:0`;

async function store(app, name, value) {
  await app.open();
  await app.page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [slot(app, name), value],
  );
}

test("the address holds the state, and the menu copies it", async ({ app, page }) => {
  await app.open("board=10-01&k=1&unknown=x");
  await app.cell(1, 2).click();
  await expect(page).toHaveURL(`${app.url}#board=11-01&k=1`);
  await page.evaluate(() => navigator.clipboard.writeText("something else"));
  await expect(await app.reach("Copy the link")).toBeVisible();
  await app.expectCopied("something else");
  await app.choose("Copy the link");
  await app.expectCopied(page.url());
  await expect(page.getByText("Link copied")).toBeVisible();
  await page.evaluate(() => (location.hash = "board=111&k=1"));
  await app.expectCount(3);
  await page.goBack();
  await app.expectBoard("##/.#");
});

test("Share warns that the links of a file on a disk open nowhere else", async ({ app, page }) => {
  await page.goto(pathToFileURL("dist/rookery.html").href);
  await app.button("Menu").click();
  await expect(page.getByRole("note")).toContainText("open only there");
});

test("a large board has a short link that survives a reload", async ({ app, page }) => {
  await app.open(`board=${fullBoard(64)}&k=1`);
  await app.cell(64, 64).click();
  await app.expectCount(4095);
  expect(page.url().length).toBeLessThan(800);
  await page.reload();
  await expect(app.cell(64, 64)).toHaveAttribute("data-tile", "false");
});

test("the last board is saved, and a link does not destroy it", async ({ app }) => {
  await app.open();
  await app.choose("Fill");
  await app.open("board=11&k=0");
  await app.k.fill("1");
  await app.expectCount(2);
  await app.open();
  await app.expectCount(600);
});

test("data stored in version 1 opens", async ({ app, page }) => {
  await store(app, "board", dataFile("stored/board-v1.txt"));
  await store(app, "theme", dataFile("stored/theme-v1.txt"));
  await app.open();
  await app.expectBoard("#../.##/..#");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.choose("Switch between light and dark");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
});

test("stored data that cannot be read is left alone", async ({ app, page }) => {
  await store(app, "board", "version=99&shape=hexagon");
  await app.open();
  await expect(app.notice).toContainText("could not be read");
  await app.choose("Fill");
  await app.open();
  await app.expectCount(600);
  expect(await page.evaluate((key) => localStorage.getItem(key), slot(app, "board"))).toBe(
    "version=99&shape=hexagon",
  );
});

test("a bad link gives a notice and a working app", async ({ app, page }) => {
  for (const fragment of ["board=10-1", `board=${"1".repeat(65)}`, "k=%", "view=%3Cb%3E"]) {
    await app.open(fragment);
    await expect(app.notice).toContainText("link");
    await app.expectCount(197);
    expect(page.url()).toContain(fragment);
  }
  await app.choose("Fill");
  await expect(app.notice).toHaveCount(0);
});

test("the app works with storage, history and the clipboard blocked", async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    history.replaceState = refuse;
  });
  await app.open("board=10&k=1");
  await app.cell(1, 2).click();
  await app.choose("Copy the link");
  await expect(page.getByRole("textbox")).toHaveValue(`${app.url}#board=11&k=1`);
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("the page says so when it cannot load", async ({ app, page }) => {
  app.expectedErrors = /WebAssembly/;
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(page.getByText("Rookery could not load")).toBeVisible();
});
