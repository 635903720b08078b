import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./support/app.js";
import { fullBoard } from "./support/site.js";

const QUEENS = `board=${fullBoard(8)}&k=8&piece=queen&view=search&prune=1&step=140`;

/** The smallest size at which any match is drawn, in pixels of the screen. */
const smallestFont = (locator) =>
  locator.evaluateAll((all) =>
    Math.min(
      ...all.map(
        (one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1),
      ),
    ),
  );

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("the first screen says what this is, and leads to the search and the course", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.locator("header nav a")).toHaveText([
    "Count",
    "Watch",
    "Learn",
    "Puzzles",
    "Debug",
  ]);
  const wanted = [page.getByText(/backtracking/), app.cell(5, 5), app.k, app.placements.first()];
  for (const part of wanted) await expect(part).toBeInViewport({ ratio: 1 });
  for (const part of [page.getByText(/Counted in/), app.button("Export")])
    await expect(part).toBeHidden();
  await app.button("Watch the search").click();
  await expect(page.getByTestId("narration")).toContainText("Start.");
  await page.goBack();
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("heading", { name: "Count by hand" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Help explains the open view, and leads into the lectures", async ({ app, page }) => {
    await app.open("view=puzzles");
    await (await app.reach("Help")).tap();
    await expect(page.getByRole("dialog")).toContainText("make a Guess");
    await app.press("Escape");
    for (const part of [0, 11]) {
      await (await app.reach("Help")).tap();
      await app.button("For teachers").tap();
      // A tap this soon, where the last one was, would be dropped as half of a double tap.
      await page.locator(".lectures a").nth(part).press("Enter");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(page.getByTestId("next-part")).toBeVisible();
      await expect(app.notice).toHaveCount(0);
    }
  });
});

test("the projector layout is large, fits the screen, and shows the comparison", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const link of [QUEENS, "view=search&prune=1&memo=1&step=300"]) {
    await app.open(`${link}&present=1`);
    await expect(page.locator(".comparison b").last()).toHaveText(/\d/);
    expect(await smallestFont(page.getByTestId("narration"))).toBeGreaterThanOrEqual(24);
    expect(await smallestFont(page.locator(".listing code, .tree text"))).toBeGreaterThanOrEqual(
      16,
    );
    for (const part of [".cells", ".listing code:last-child", "[data-testid=rival-side] .meter"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  }
});

test("F starts and ends presenting, which other views and the address follow", async ({
  app,
  page,
}) => {
  await app.open(QUEENS);
  await app.press("f");
  await expect(page).toHaveURL(/present=1/);
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await page.getByRole("link", { name: "Count" }).click();
  await expect(app.button("Stop presenting")).toBeVisible();
  await app.press("f");
  await expect(page).not.toHaveURL(/present/);
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(false);
  await app.open("present=1");
  await app.press("Escape");
  await expect(app.button("Menu")).toBeVisible();
});

test("in print, tiles and bars keep their ink, and the tree covers nothing", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await app.open();
  await expect(page.locator("body")).toHaveCSS("color", "rgb(32, 36, 44)");
  for (const part of [app.cell(1, 2), page.locator(".bar .column").first()]) {
    await expect(part).toHaveCSS("border-top-style", "solid");
    await expect(part).toHaveCSS("print-color-adjust", "exact");
  }
  await expect(page.locator("header")).toBeHidden();
  await page.setViewportSize({ width: 700, height: 1000 });
  await app.open(QUEENS);
  const [tree, code] = await Promise.all(
    [".tree-area", ".listing"].map((part) => page.locator(part).boundingBox()),
  );
  expect(tree.y + tree.height).toBeLessThanOrEqual(code.y);
  expect(pagesOf(await page.pdf())).toBeLessThanOrEqual(3);
  await page.setViewportSize({ width: 1050, height: 700 });
  await app.open("view=puzzles");
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(200);
});

test("a board is saved with its pieces, as SVG and as PNG", async ({ app, page }) => {
  await app.open("board=100-011&k=2");
  await expect(app.placements.first()).toBeVisible();
  const svg = await app.download(await app.reach("Save the board as SVG"));
  expect(svg.match(/d="(.*?)"/g).map((path) => path.match(/M\d+ \d+/g))).toEqual([
    ["M0 0", "M20 20", "M40 20"],
    ["M20 0", "M40 0", "M0 20"],
    ["M0 0", "M20 20"],
  ]);
  const saving = page.waitForEvent("download");
  await app.choose("Save the board as PNG");
  const png = readFileSync(await (await saving).path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1278,
    852,
  ]);
});

test("the worksheet's key is right, is on its own page, and can be hidden", async ({
  app,
  page,
}) => {
  await app.open("view=worksheet&seed=week%203");
  const key = await page.getByTestId("key-counts").textContent();
  const questions = await page
    .locator("[data-testid=sheet] figure:has(.tile)")
    .evaluateAll((all) => all.map((one) => [one.firstChild.ariaLabel, one.textContent]));
  for (const format of ["A4", "Letter"])
    expect(
      pagesOf(
        await page.pdf({
          format,
          margin: { top: "1in", bottom: "1in", left: "1in", right: "1in" },
        }),
      ),
    ).toBe(2);

  const counts = [];
  for (const [rows, caption] of questions) {
    const board = rows.replaceAll("#", "1").replaceAll(".", "0").replaceAll(" ", "-");
    await app.open(`board=${board}&k=${caption.match(/k = (\d)/)[1]}`);
    counts.push(await app.count.textContent());
  }
  expect(key).toBe(`1. (a) ${counts[0]}, (b) ${counts[1]}, (c) ${counts[2]}2. ${counts[3]}`);
  await app.open("view=worksheet&seed=week%203&hide=answer");
  await expect(page.getByTestId("sheet")).toBeVisible();
  await expect(page.getByTestId("key")).toHaveCount(0);
});

test("each name gets its own sheet, and stays text in the page and the table", async ({
  app,
  page,
}) => {
  await app.open("view=worksheet");
  await page.getByLabel(/paste your class/).fill('<b>Ann</b>\n=1+1\n张三\n张三\nLee, "Bo"');
  await expect(page.locator(".blank.name")).toHaveText([
    "<b>Ann</b>",
    "=1+1",
    "张三",
    "张三",
    'Lee, "Bo"',
  ]);
  expect(pagesOf(await page.pdf())).toBeGreaterThan(5);
  const table = await app.download(app.button("Save links and answers as CSV"));
  const rows = table.trim().split("\n");
  expect([rows[2].slice(0, 6), rows[5].slice(0, 14)]).toEqual(["'=1+1,", '"Lee, ""Bo""",']);
  const links = table.match(/http[^,]+/g);
  expect(new Set(links).size).toBe(5);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(decodeURIComponent(links + page.url() + kept)).not.toMatch(/Ann|张三/);

  const pictures = (sheet) =>
    sheet.getByRole("img").evaluateAll((all) => all.map((one) => one.ariaLabel));
  const printed = await pictures(page.getByTestId("sheet").nth(3));
  await app.open(new URL(links[3]).hash.slice(1));
  expect(await pictures(page.getByTestId("sheet"))).toEqual(printed);
  await expect(page.getByTestId("key")).toHaveCount(0);
});
