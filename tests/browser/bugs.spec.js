import { PHONE, expect, test } from "./support/app.js";
import { dataTable, fullBoard, linkBoard } from "./support/site.js";

const DIAGNOSTIC = `board=${linkBoard(".#.##/....#/####./..##./..#.#")}&k=2`;

test("each bug prints its own number, and says whether it passes the sample", async ({
  app,
  page,
}) => {
  await app.open(`${DIAGNOSTIC}&view=bugs`);
  const buttons = page.locator(".bug-list button");
  for (const [index, [bug, first, second, answer]] of dataTable("bugs.tsv").entries()) {
    await buttons.nth(index).click();
    await app.button("Show the answers").click();
    await expect(page.getByTestId("bug-answer")).toHaveText(Number(answer).toLocaleString("en"));
    await expect(page.getByTestId("right-answer")).toHaveText("45");
    await expect(page.locator(".badge")).toContainText(
      first + second === "21" ? "Passes" : "Fails",
    );
    await expect(page).toHaveURL(new RegExp(`view=bugs&bug=${bug}$`));
  }
});

test("it asks for a prediction first, once for each bug", async ({ app, page }) => {
  await app.open("board=10-01&k=1&view=bugs&bug=no-skip");
  await expect(app.button("Too few")).toBeVisible();
  await expect(page.getByTestId("bug-answer")).toHaveCount(0);
  await expect(app.placements).toHaveCount(0);
  await app.button("Too many").click();
  await expect(page.getByTestId("prediction")).toHaveText(
    "You said “Too many”. Not on this board.",
  );
  await app.cell(1, 2).click();
  await expect(page.getByTestId("bug-answer")).toHaveText("2");
  await expect(page.getByTestId("prediction")).toHaveCount(0);
});

test("the diff follows the language, and the smallest board loads", async ({ app, page }) => {
  await app.open("board=10-01&k=2&view=bugs&bug=no-column-check");
  await app.button("Show the answers").click();
  await expect(page.getByText("does not expose the bug")).toBeVisible();
  await page.getByLabel("Language").selectOption("C++");
  await expect(page.locator("del")).toHaveText("if (board[row][col] == '#' && !used[col]) {");
  await expect(page.locator("ins")).toHaveText("if (board[row][col] == '#') {");
  await app.button(/Smallest board/).click();
  await app.expectBoard("##/#.");
  await expect(page.getByTestId("bug-answer")).toHaveText("2");
  await expect(app.placements).toHaveText(["same column"]);
  await app.cell(2, 2).click();
  await expect(page.getByTestId("bug-answer")).toHaveText("4");
});

test("one click goes to the first wrong step, and Back returns", async ({ app, page }) => {
  await app.open("board=100-011-001&k=2&view=bugs&bug=no-unmark");
  await app.button("Show the answers").click();
  await app.button("Go to the first wrong step").click();
  await expect(page.getByTestId("narration")).toContainText("column 1 stays marked");
  await expect(page).toHaveURL(/view=search&bug=no-unmark&step=7$/);
  await expect(page.locator(".listing [aria-current] del")).toHaveText("used[col] = False");
  await app.press("End");
  await expect(page.getByTestId("found")).toHaveText("2");
  await page.goBack();
  await app.button("Show the answers").click();
  await expect(page.getByTestId("bug-answer")).toHaveText("2");
});

test("a run that reaches its budget says so and shows no answer", async ({ app, page }) => {
  await app.open(`board=${fullBoard(12)}&k=12&view=bugs&bug=ordered`);
  await app.button("Show the answers").click();
  await expect(app.notice).toContainText("work budget");
  await expect(page.getByTestId("bug-answer")).toHaveText("No answer");
  await expect(page.getByTestId("right-answer")).toHaveText("479,001,600");
  await app.button("Step through it from the start").click();
  await expect(app.notice).toContainText("totals cover only those");
  await app.open(`board=${fullBoard(13)}&k=1&view=bugs`);
  await app.button("Open a small example").click();
  await app.button("Show the answers").click();
  await expect(page.getByTestId("right-answer")).toHaveText("4");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a list and two arrows pick the bug", async ({ app, page }) => {
    await app.open(`${DIAGNOSTIC}&view=bugs`);
    await page.getByRole("combobox").first().selectOption("swapped");
    await app.button("Too many").tap();
    await expect(page.getByTestId("bug-answer")).toHaveText("53");
    await app.button("Next bug").tap();
    await app.button("Too many").tap();
    await expect(page.getByTestId("bug-answer")).toHaveText("51");
    await app.expectNoSidewaysScroll();
  });
});
