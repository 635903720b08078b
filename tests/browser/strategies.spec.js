import { expect, test } from "./support/app.js";
import { fullBoard } from "./support/site.js";

const queens = (n) => `board=${fullBoard(n)}&k=${n}&piece=queen&view=search`;
const narration = (page) => page.getByTestId("narration");
const calls = (page) => page.locator(".comparison b");

test("looking ahead counts the open tiles, and points at the line that ran out", async ({
  app,
  page,
}) => {
  await app.open(queens(4));
  await page.getByLabel("Strategy").selectOption("lookahead");
  await expect(page).toHaveURL(/strategy=lookahead$/);
  await expect(page.getByTestId("open-rows")).toHaveText("4444");
  await app.button("Step").click();
  await expect(page.getByTestId("open-rows")).toHaveText("·222");
  await expect(page.getByTestId("open-columns")).toHaveText("·222");
  await app.press(...Array(4).fill("ArrowRight"));
  await expect(narration(page)).toContainText("row 2");
  await expect(page.getByTestId("open-rows").locator(".ran-out")).toHaveText("0");
  await expect(page.locator(".cells .ran-out")).toHaveCount(4);
  await expect(page.locator(".listing [aria-current]")).toContainText("has_room");
  await app.press("ArrowLeft");
  await expect(page.locator(".ran-out")).toHaveCount(0);
});

test("fewest first says which line it chooses, and why", async ({ app, page }) => {
  await app.open("board=111-101-101&k=3&view=search&strategy=fewest&step=1");
  await expect(narration(page)).toContainText("column 1, with 1 open tile. Every other line");
  await expect(page.getByTestId("open-columns").locator(".chosen")).toHaveText("1");
  await expect(page.locator(".cells .option").getByTestId("cell-1-2")).toBeVisible();
  await expect(page.locator(".call-stack td").first()).toHaveText("column 1");
  await app.choose("End");
  await expect(page.getByTestId("found")).toHaveText("2");
});

test("thirty queens take a few hundred calls, where pruning is stopped at millions", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open(queens(30));
  await app.button("Find one placement, fewest first").click();
  await expect(page.getByLabel("Stop at the first")).toBeChecked();
  await app.choose("End");
  await expect(page.locator(".cells .rook")).toHaveCount(30);
  await expect(calls(page)).toHaveText(["555", /^> 20,00\d,\d{3}$/], { timeout: 60_000 });
  await expect(page.locator(".comparison")).toContainText("was stopped before its end");
});

test("the comparison takes any rival, and says when the cleverer one loses", async ({
  app,
  page,
}) => {
  await app.open(`${queens(8)}&strategy=fewest`);
  await expect(calls(page)).toHaveText(["2,052", "4,022"]);
  await page.getByLabel("Compare with").selectOption("lookahead");
  await expect(calls(page)).toHaveText(["2,052", "2,530"]);
  await page.getByLabel("Stop at the first").check();
  await expect(calls(page)).toHaveText(["101", "109"]);
  await expect(page.locator(".outline .finds")).toHaveCount(2);
  await app.open("view=search&k=3&strategy=fewest");
  await expect(page.locator(".comparison")).toContainText("The cleverer one loses here");
});

test("a region puzzle can be watched once its solution is out, and Back returns to it", async ({
  app,
  page,
}) => {
  const watch = app.button("Watch the computer solve it");
  await app.open("view=puzzles&puzzle=regions&level=2&seed=1");
  await expect(app.button("Hint")).toBeVisible();
  await expect(watch).toHaveCount(0);
  await app.solveByHints();
  const promised = await page.locator(".searches dd").allTextContents();
  await watch.click();
  await expect(page).toHaveURL(/strategy=fewest&first=1&regions=[a-z-]+$/);
  await expect(calls(page)).toHaveText(promised.toReversed());
  await page.goBack();
  await expect(page.getByTestId("solved")).toBeVisible();

  await app.open("view=puzzles&puzzle=regions&level=2&seed=2");
  await app.choose("Show solution");
  await watch.click();
  await app.choose("End");
  await expect(page.getByTestId("found")).toHaveText("1");
  await app.button("More").click();
  await app.button("Remove the regions").click();
  await expect(page.getByTestId("open-regions")).toHaveCount(0);
});
