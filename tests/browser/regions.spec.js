import { centreOf, touchScreen } from "./support/gestures.js";
import { PHONE, expect, test } from "./support/app.js";
import { dataFile, dataTable } from "./support/site.js";

const link = (level) => `view=puzzles&puzzle=regions&level=${level}&seed=1`;
const rooks = (page) => page.locator("[data-piece=true]");
const crosses = (page) => page.locator("[data-crossed=true]");

/** Each tile's row, column and region, as the page gives them. */
const tilesOn = (page) =>
  page
    .locator("[data-region]")
    .evaluateAll((cells) =>
      cells.map(({ dataset }) => [...dataset.square.split(","), dataset.region].map(Number)),
    );

function solutions(tiles, side, row = 1) {
  if (row > side) return [[]];
  return tiles
    .filter((tile) => tile[0] === row)
    .flatMap((rook) => {
      const rest = tiles.filter((tile) => tile.every((unit, kind) => unit !== rook[kind]));
      return solutions(rest, side, row + 1).map((below) => [rook, ...below]);
    });
}

async function solution(page) {
  const found = solutions(
    await tilesOn(page),
    Number(await page.getByTestId("puzzle-k").textContent()),
  );
  expect(found).toHaveLength(1);
  return found[0];
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new visitor solves each level by touch, on a board as wide as the screen", async ({
    app,
    page,
  }) => {
    await app.open("view=puzzles");
    for (const level of [1, 2, 3, 4]) {
      await app.button(`Level ${level}, 0 solved`).tap();
      await expect(page).toHaveURL(new RegExp(link(level)));
      expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(350);
      await expect(app.button("Hint")).toBeInViewport();
      for (const [row, column] of await solution(page)) await app.cell(row, column).tap();
      await expect(page.getByTestId("solved")).toContainText("No hints");
      await expect(app.button("Next puzzle")).toBeInViewport();
      await expect(app.button(`Level ${level}, 1 solved`)).toBeVisible();
      await app.expectNoSidewaysScroll();
    }
  });

  test("a swipe scrolls, and with the pencil it crosses out as one move", async ({ app, page }) => {
    await app.open(link(1));
    const { swipe } = await touchScreen(page);
    await swipe(await centreOf(app.cell(4, 1)), 0, -60);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(crosses(page).or(rooks(page))).toHaveCount(0);
    await app.button("Pencil").tap();
    await swipe(await centreOf(app.cell(4, 1)), 285, 0);
    await expect(crosses(page)).toHaveCount(5);
    await app.cell(4, 2).tap();
    await expect(crosses(page)).toHaveCount(4);
    await app.button("Undo").tap();
    await expect(crosses(page)).toHaveCount(5);
    await app.button("Undo").tap();
    await expect(crosses(page).or(rooks(page))).toHaveCount(0);
  });
});

test("the page shows the puzzles that the core's tests pin", async ({ app, page }) => {
  for (const [level, seed, drawing] of dataTable("regions.tsv").slice(-3)) {
    await app.open(`view=puzzles&puzzle=regions&level=${level}&seed=${seed}`);
    const letters = (await tilesOn(page)).map((tile) => " ABCDEFGHI"[tile[2]]);
    expect(letters.join("")).toBe(drawing.replace(/[./]/g, ""));
  }
});

test("crosses go on by right-click, by key and by themselves", async ({ app, page }) => {
  await app.open(link(1));
  await app.cell(1, 2).click({ button: "right" });
  await expect(app.cell(1, 2)).toHaveAccessibleName(/region A, crossed out/);
  await app.cell(1, 2).focus();
  await app.press("ArrowRight", "x");
  await expect(crosses(page)).toHaveCount(2);
  await app.press("x", "Enter");
  await expect(app.cell(1, 3)).toHaveAttribute("data-piece", "true");
  await expect(app.cell(2, 2)).toHaveAccessibleName(/attacked/);
  await app.cell(2, 2).click();
  await expect(app.notice).toContainText("same region");
  await page.getByLabel("Cross out attacked tiles").uncheck();
  const stored = () => Object.entries(localStorage).find(([key]) => key.includes("crosses"))[1];
  expect(await page.evaluate(stored)).toBe(dataFile("stored/crosses-v1.txt").trim());
  await page.reload();
  await expect(app.cell(2, 2)).toHaveAccessibleName(/free/);
  await expect(crosses(page).or(rooks(page))).toHaveCount(2);
  await expect(app.button("Level 1, 0 solved")).toHaveAttribute("title", "One is half done");
});

test("guesses stack up, survive a reload, and are taken back one press each", async ({
  app,
  page,
}) => {
  await app.open(link(1));
  await app.button("Guess").click();
  await app.cell(3, 1).click();
  await app.press("g");
  await app.cell(1, 4).click();
  await expect(page.locator(".message")).toContainText("Dead end: region B");
  await page.reload();
  await expect(page.locator(".guess-stack li")).toHaveCount(2);
  await app.button("Take back").dblclick();
  await expect(page.locator(".guess-stack li")).toHaveCount(1);
  await expect(app.cell(1, 4)).toHaveAccessibleName(/crossed out, under a guess/);
  await app.press("t");
  await expect(crosses(page)).toHaveAttribute("data-testid", "cell-3-1");
  await expect(page.locator(".guess-stack").or(rooks(page))).toHaveCount(0);
});

test("a hint says where, then why, then moves, and a mistake comes first", async ({
  app,
  page,
}) => {
  const message = page.locator(".message");
  await app.open(link(1));
  await app.cell(1, 4).click();
  for (const words of [
    "Something in row 1 is wrong",
    "leaves region B with no tile",
    "crossed out instead",
    "Look at region B",
    "Only one tile is left",
    "a rook goes in row 2, column 4",
  ]) {
    await app.button("Hint").click();
    await expect(message).toContainText(words);
  }
  await expect(rooks(page)).toHaveAttribute("data-testid", "cell-2-4");
});

test("the daily puzzle is won, shared with no spoiler, and recorded", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 30));
  await app.open("view=puzzles");
  await app.button("Daily").click();
  await expect(page).toHaveURL(/level=4&seed=daily-2027-01-01$/);
  for (const [row, column] of await solution(page)) await app.cell(row, column).click();
  await expect(page.locator(".techniques")).toContainText("Try and take back");
  const [byRows, fewest] = await page.locator(".searches dd").allTextContents();
  expect(Number(byRows.replace(",", ""))).toBeGreaterThan(Number(fewest));
  await app.button("Copy the result").click();
  await app.expectCopied(
    `♜ Rookery · Regions, 2027-01-01, level 4\nSolved! No hints.\n${page.url()}`,
  );
  await page.reload();
  await expect(app.button("Fri 2027-01-01, solved")).toBeVisible();
  await expect(page.getByText("1 day solved so far")).toBeVisible();
  await app.button("Mon 2026-12-28").click();
  await expect(page).toHaveURL(/level=2&seed=daily-2026-12-28$/);
  await app.button(/^Daily/).click();
  await expect(app.button("Copy the result")).toBeVisible();
});

test("yesterday's puzzle is never passed off as today's", async ({ app, page }) => {
  const daily = app.button(/^Daily/);
  await page.clock.install({ time: new Date(2027, 0, 4, 23, 30) });
  await app.open("view=puzzles");
  await daily.click();
  await app.solveByHints();
  await expect(daily).toHaveText("Daily✓");
  await page.clock.fastForward("01:00:00");
  await expect(daily).toHaveText("Daily");
  await expect(daily).toHaveAttribute("aria-pressed", "false");
  await app.button("Play today’s").click();
  await expect(page).toHaveURL(/daily-2027-01-05$/);

  await page.clock.setSystemTime(new Date(2027, 0, 6, 9));
  await app.open("view=puzzles");
  await expect(page).toHaveURL(/daily-2027-01-06$/);
  await expect(page.getByTestId("other-day")).toHaveCount(0);
});
