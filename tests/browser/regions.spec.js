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
      await (await app.reach(`Level ${level}`)).tap();
      await expect(page).toHaveURL(new RegExp(link(level)));
      expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(320);
      await expect(app.button("Hint")).toBeInViewport();
      await expect(page.locator(".numbers.side span").last()).toBeInViewport({ ratio: 1 });
      for (const [row, column] of await solution(page)) await app.cell(row, column).tap();
      await expect(page.getByTestId("solved")).toContainText("No hints");
      await expect(app.button("Next puzzle")).toBeInViewport();
      await expect(await app.reach(`Level ${level} 1 solved`)).toBeVisible();
      await app.press("Escape");
      await app.expectNoSidewaysScroll();
    }
  });

  test("holding a tile crosses it out, and a tap that slides is still a tap", async ({
    app,
    page,
  }) => {
    await app.open(link(1));
    const screen = await touchScreen(page);
    await screen.send("touchStart", await app.centre(4, 1));
    await expect(crosses(page)).toHaveAttribute("data-testid", "cell-4-1");
    await screen.send("touchEnd");
    const { x, y } = await app.centre(2, 4);
    await screen.send("touchStart", { x, y });
    await screen.send("touchMove", { x: x + 5, y });
    await screen.send("touchEnd");
    await expect(rooks(page)).toHaveAttribute("data-testid", "cell-2-4");
    await expect(crosses(page)).toHaveCount(1);
  });

  test("a drag crosses out as one move, and a tap rubs a cross out", async ({ app, page }) => {
    await app.open(link(1));
    const { swipe } = await touchScreen(page);
    await swipe(await centreOf(app.cell(4, 1)), 260, 0);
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
  await app.flip("Cross out attacked tiles");
  const stored = () => Object.entries(localStorage).find(([key]) => key.includes("crosses"))[1];
  expect(await page.evaluate(stored)).toBe(dataFile("stored/crosses-v1.txt").trim());
  await page.reload();
  await expect(app.cell(2, 2)).toHaveAccessibleName(/free/);
  await expect(crosses(page).or(rooks(page))).toHaveCount(2);
  await expect(await app.reach("Level 1 one half done")).toBeVisible();
});

test("guesses stack up, survive a reload, and are taken back one press each", async ({
  app,
  page,
}) => {
  await app.open(link(1));
  await app.press("g");
  await app.cell(3, 1).click();
  await app.press("g");
  await app.cell(1, 4).click();
  await expect(page.locator(".message")).toContainText("Dead end: region B");
  await page.reload();
  await expect(page.locator(".guess-stack li")).toHaveCount(2);
  await app.button("Undo the guess").dblclick();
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

test("a mouse crosses tiles out by dragging, even past the board's edge", async ({ app, page }) => {
  await app.open(link(1));
  const { x, y } = await app.centre(4, 3);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(1, y);
  await page.mouse.up();
  await page.mouse.move(x, y - 200);
  await expect(crosses(page)).toHaveCount(3);
  await expect(rooks(page)).toHaveCount(0);

  // A click that slips over a tile's edge is still meant for that tile.
  const tile = await app.cell(2, 4).boundingBox();
  await page.mouse.move(tile.x + 2, tile.y + 20);
  await page.mouse.down();
  await page.mouse.move(tile.x - 3, tile.y + 20);
  await page.mouse.up();
  await expect(rooks(page)).toHaveAttribute("data-testid", "cell-2-4");
});

test("today's puzzle is won, timed, shared with no spoiler, and starts a streak", async ({
  app,
  page,
}) => {
  const solve = async () => {
    const [first, ...rest] = await solution(page);
    await app.cell(first[0], first[1]).click();
    await expect(rooks(page)).toHaveCount(1);
    await page.clock.fastForward("20:00");
    for (const [row, column] of rest) await app.cell(row, column).click();
  };
  await page.clock.install({ time: new Date(2027, 0, 1, 20, 0) });
  await app.open("view=puzzles");
  await expect(page.getByRole("heading", { name: "Friday, 1 January" })).toBeVisible();
  await expect(page).toHaveURL(/level=4&seed=daily-2027-01-01$/);
  await solve();
  await expect(page.getByTestId("time")).toHaveText(/^2\d:\d\d$/);
  await expect(page.getByTestId("streak")).toHaveText("1 day");
  await expect(page.getByTestId("countdown")).toContainText("comes in 3 h");
  await expect(page.locator(".techniques")).toContainText("Try and undo");
  const [byRows, fewest] = await page.locator(".searches dd").allTextContents();
  expect(Number(byRows.replace(",", ""))).toBeGreaterThan(Number(fewest));

  await page.getByTitle("Thursday 2026-12-31").click();
  await solve();
  await app.button("Today").click();
  await page.reload();
  await expect(page.getByTitle("Friday 2027-01-01, solved")).toBeVisible();
  const time = await page.getByTestId("time").textContent();
  const shortLink = `${app.url}#day=2027-01-01`;
  await app.button("Copy the result").click();
  await app.expectCopied(
    `♜ Rookery · 1 January\n✅ No hints · ⏱️ ${time} · 🔥 2 days\n${shortLink}`,
  );

  await app.flip("Show my time");
  const stored = () => Object.entries(localStorage).find(([key]) => key.includes("timer"))[1];
  expect(await page.evaluate(stored)).toBe(dataFile("stored/timer-v1.txt").trim());
  await app.open("day=2027-01-01");
  await app.button("Copy the result").click();
  await app.expectCopied(`♜ Rookery · 1 January\n✅ No hints · 🔥 2 days\n${shortLink}`);
  await expect(page.getByTestId("time")).toHaveCount(0);
});

test("a day finished on hints is told apart, and is never passed off as the next", async ({
  app,
  page,
}) => {
  const today = app.button("Today");
  await page.clock.install({ time: new Date(2027, 0, 4, 23, 30) });
  await app.open("view=puzzles");
  await app.solveByHints();
  await expect(page.getByTestId("solved")).toContainText("Finished on hints.");
  await expect(page.getByTestId("streak")).toHaveText("0 days");
  await expect(page.getByTitle("Monday 2027-01-04, finished on hints")).toBeVisible();
  await expect(today).toHaveAttribute("aria-pressed", "true");
  await page.clock.fastForward("01:00:00");
  await expect(today).toHaveAttribute("aria-pressed", "false");
  await app.button("Play today’s").click();
  await expect(page).toHaveURL(/daily-2027-01-05$/);

  await page.clock.setSystemTime(new Date(2027, 0, 6, 9));
  await app.open("view=puzzles");
  await expect(page).toHaveURL(/daily-2027-01-06$/);
  await expect(page.getByTestId("other-day")).toHaveCount(0);
});
