// Pinned rooks, the formula, and an example's explanation.
import { PHONE, expect, test } from "./support/app.js";
import { dataFile, linkBoard } from "./support/site.js";

const BOARD = "board=110-111-001&k=3";

test("each pin narrows the count, the gallery and the numbers on the tiles", async ({
  app,
  page,
}) => {
  const completions = page.getByTestId("completions");
  await app.open("board=111-111-111&k=2");
  await page.getByTestId("tool-pin").click();
  await expect(app.cell(1, 1)).toHaveText("4");
  await app.cell(1, 2).click();
  await expect(completions).toHaveText("4");
  await expect(page.locator(".completions")).toContainText("4 of 18");
  await app.expectCount(18);
  await expect(app.cell(1, 2)).toHaveAttribute("data-piece", "true");
  await expect(app.cell(2, 1)).toHaveText("1");
  await expect(app.placements).toHaveCount(4);
  await expect(app.placements.last()).toHaveAccessibleName(/\(1,2\) \(3,3\)/);
  await expect(page).toHaveURL(/pins=1\.2$/);

  await app.cell(3, 2).click();
  await expect(app.notice).toContainText("row 1, column 2 attacks");
  await expect(page.locator(".holder > button")).toHaveAttribute("data-testid", "cell-1-2");
  await app.cell(2, 1).hover();
  await expect(page.locator(".pin-line")).toContainText("would leave 1");
  await app.cell(3, 3).click();
  await expect(completions).toHaveText("1");
  await app.press("Control+z");
  await page.reload();
  await expect(completions).toHaveText("4");
  await app.cell(1, 2).click();
  await expect(page.locator("[data-piece]")).toHaveCount(0);
  await app.expectBoard("###/###/###");
});

test("a dead end is marked before and after it is chosen, by keyboard", async ({ app, page }) => {
  await app.open(BOARD);
  await page.getByTestId("tool-pin").press("Enter");
  await expect(page.locator(".leads-nowhere")).toHaveAttribute("data-testid", "cell-2-3");
  await app.cell(2, 3).press("Space");
  await expect(page.getByTestId("completions")).toHaveText("0");
  await expect(page.locator(".pin-line")).toContainText("A dead end");
  await app.button("Lift all").click();
  await expect(page.getByTestId("completions")).toHaveText("2");
});

test("a number that does not fit is given on pointing and on focus", async ({ app, page }) => {
  await app.open(`board=${Array(12).fill("1".repeat(12)).join("-")}&k=12`);
  await page.getByTestId("tool-pin").click();
  await expect(app.cell(5, 5)).toHaveText("…");
  await app.cell(5, 5).hover();
  await expect(page.locator(".pin-line")).toContainText("(5,5) A rook here would leave 39,916,800");
  await app.cell(1, 1).focus();
  await expect(page.locator(".pin-line")).toContainText("(1,1)");
});

test("pins on a board that is too hard to count get an estimate", async ({ app, page }) => {
  const board = dataFile("drawn/random50-48.txt").trim().split("\n").join("/");
  await app.open(`board=${linkBoard(board)}&k=24`);
  await page.getByTestId("tool-pin").click();
  await page.locator("[data-tile=true]").first().click();
  await expect(page.getByTestId("completions-estimate")).toContainText("estimate");
  await expect(page.getByTestId("completions")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a class collects placements by hand, and the total stays hidden", async ({ app, page }) => {
    await app.open(`${BOARD}&hide=answer`);
    await page.getByTestId("tool-pin").tap();
    for (const [first, second] of [
      [1, 2],
      [2, 1],
      [1, 2],
    ]) {
      await app.cell(3, 3).tap();
      await expect(page.locator(".note, .leads-nowhere, [data-testid=completions]")).toHaveCount(0);
      await app.cell(1, first).tap();
      await app.cell(2, second).tap();
      await expect(page.locator(".pin-line")).toContainText("a whole placement");
      await app.button("Lift all").tap();
    }
    await expect(page.getByTestId("collected")).toHaveCount(2);
    await page.reload();
    await expect(page.getByTestId("collected")).toHaveCount(2);
    await expect(app.count).toHaveText("?");
    await app.expectNoSidewaysScroll();
    await app.button("Reveal").tap();
    await expect(app.placements.first()).toBeVisible();
    await expect(page.getByTestId("collected")).toHaveCount(2);
  });
});

test("the formula is factored by the board's parts, which are marked", async ({ app, page }) => {
  await app.open("board=100-011-011&k=2");
  await (await app.chartTool("Formula")).click();
  await expect(page.getByTestId("formula")).toHaveText(
    "R(x) = (1 + x)A(1 + 4x + 2x2)B = 1 + 5x + 6x2 + 2x3",
  );
  await expect(app.cell(3, 2)).toHaveText("B");
  await app.cell(1, 2).click();
  await expect(page.getByTestId("formula")).toHaveText("R(x) = 1 + 6x + 8x2 + 2x3");
  await expect(page.locator(".note")).toHaveCount(0);
});

test("an example's explanation stays until the board is changed", async ({ app, page }) => {
  const explanation = page.getByText("not one in its own envelope");
  await app.open();
  await app.button("Examples").click();
  await app.button(/Derangements/).click();
  await page.reload();
  await expect(explanation).toBeVisible();
  await app.cell(1, 1).click();
  await expect(explanation).toHaveCount(0);
});
