import { expect, test } from "./support/app.js";
import { dataFile, fullBoard } from "./support/site.js";

const queens = (side, k = side) => `board=${fullBoard(side)}&k=${k}&piece=queen`;

test("the switch changes the count, the chart, the placements, the link and My boards", async ({
  app,
  page,
}) => {
  await app.open(`board=${fullBoard(5)}&k=4`);
  await app.expectCount(600);
  await app.button("Queens").click();
  await app.expectCount(82);
  await expect(page).toHaveURL(/piece=queen/);
  await expect(app.placements.first()).toHaveAccessibleName(/\(1,1\) \(2,3\) \(3,5\) \(4,2\)/);
  await (await app.chartTool("Table")).click();
  await expect(page.locator("tbody td")).toHaveText(["1", "25", "140", "204", "82", "10"]);

  await app.cell(1, 1).click();
  await app.open();
  await expect(app.button("Queens")).toHaveAttribute("aria-pressed", "true");
  await app.button("My boards").click();
  await expect(page.getByTestId("my-board").first()).toContainText("Queens");
});

test("a pinned queen attacks along diagonals, and a corner is a dead end", async ({
  app,
  page,
}) => {
  await app.open(queens(4));
  await page.getByTestId("tool-pin").click();
  await expect(app.cell(1, 1)).toHaveClass(/leads-nowhere/);
  await app.cell(1, 2).click();
  await expect(page.getByTestId("completions")).toHaveText("1");
  await app.cell(3, 4).click();
  await expect(app.notice).toContainText("queen in row 1, column 2 attacks that tile along a diag");
});

test("a long count can be cancelled, and beyond reach there is an estimate or a reason", async ({
  app,
  page,
}) => {
  await app.open(queens(16));
  await expect(page.getByTestId("estimate")).toContainText("×");
  await page.locator(".answer").getByRole("button", { name: "Cancel" }).click();
  await expect(app.button("Count it")).toBeVisible();

  await app.open(queens(40));
  await expect(page.getByTestId("estimate")).toBeVisible();
  await expect(page.getByText("These are in no order")).toBeVisible();
  await expect(app.placements).toHaveCount(6);

  // Three queens that must stand in one 3 × 3 corner cannot, though three rooks could.
  const row = (_, index) => (index < 3 ? "111" + "0".repeat(37) : "000" + "1".repeat(37));
  await app.open(`board=${Array.from({ length: 40 }, row).join("-")}&k=40&piece=queen`);
  await expect(page.getByTestId("no-estimate").or(page.getByText("no room"))).toBeVisible();
  await expect(page.getByTestId("estimate")).toHaveCount(0);
});

test("the search shows the diagonals on the board, in the marks and in the code", async ({
  app,
  page,
}) => {
  await app.open(`${queens(4)}&view=search&step=3`);
  await app.press("ArrowRight");
  await expect(page.getByTestId("narration")).toContainText("on a diagonal of the queen in row 0");
  await expect(page.getByTestId("up")).toHaveText("10000000");
  await expect(page.getByTestId("down")).toHaveText("00001000");
  await expect(page.locator(".diagonals .attack")).toHaveAttribute("d", "M0.5 0.5L1.5 1.5");
  await expect(page.locator(".listing [aria-current]").first()).toContainText("down[b]");
  await expect(page.getByLabel("Strategy")).not.toContainText("Memoise");
  await expect(page.locator(".comparison b")).toHaveText(["145", "32"]);
  await app.press("ArrowLeft");
  await expect(page.getByTestId("narration")).toContainText("holds column 0");
});

test("a search that is too large offers pruning, or a smaller board", async ({ app, page }) => {
  await app.open(`${queens(12)}&view=search`);
  await app.button("Try it with pruning").click();
  await expect(page.getByTestId("calls")).toHaveText("1,698,178");
  await app.open(`${queens(17)}&view=search`);
  await app.button("Keep its top left corner").click();
  await expect(page.getByTestId("calls")).toHaveText("182,489");
  // The switch stays where the other piece makes the board too large.
  await app.open(`${queens(14, 1)}&view=search`);
  await app.button("Rooks").click();
  await app.button("Queens").click();
  await expect(page.getByTestId("narration")).toContainText("with 1 queen to place");
});

test("no sentence about queens speaks of a rook", async ({ app, page }) => {
  for (const program of ["skip", "skip-first", "next&prune=1"]) {
    await app.open(`board=101-011-000&k=2&piece=queen&view=search&program=${program}`);
    while ((await app.button("Step").getAttribute("aria-disabled")) === null) {
      await expect(page.getByTestId("narration")).not.toContainText("rook");
      await app.press("ArrowRight");
    }
  }
});

test("the Debug tab and the puzzles say that they stay with rooks", async ({ app, page }) => {
  for (const view of ["bugs", "judge", "puzzles", "search&bug=no-skip"]) {
    await app.open(`${queens(4)}&view=${view}`);
    await expect(page.getByTestId("rooks-only")).toBeVisible();
  }
  await app.button("Queens").click();
  await expect(page.getByTestId("rooks-only")).toHaveCount(0);
  await expect(page.getByLabel("Strategy")).toHaveValue("plain");
});

test("the counter style reaches the code, the sentence and the stack", async ({ app, page }) => {
  await app.open("board=100-011-001&k=2&view=search");
  await app.flip("Add to a counter");
  await app.choose("Next placement");
  await expect(page).toHaveURL(/style=counter/);
  await expect(page.getByTestId("narration")).toContainText("the counter goes up by 1");
  await expect(page.getByTestId("counter")).toHaveText("total = 1");
  await expect(page.locator(".listing [aria-current]").last()).toHaveText("total += 1");
  await page.getByLabel("Strategy").selectOption("memo");
  await expect(page.locator(".code")).toContainText("cannot use a shared counter");
  await expect(page.locator(".listing")).toContainText("return ways");
  await app.open("view=bugs&bug=no-return&style=counter");
  await expect(page.locator(".listing")).not.toContainText("ways");
});

test("the language of the code is remembered, in the course too", async ({ app, page }) => {
  await app.open("view=search");
  await page.getByLabel("Language").selectOption("C++");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    dataFile("stored/code-language-v1.txt").trim(),
  );
  await app.open("lesson=order");
  await expect(page.locator(".pieces")).toContainText("used[col] = true;");
});

test("the tree grows as the search runs, unless it shows the future", async ({ app, page }) => {
  await app.open("board=100-011-001&k=2&view=search&step=2");
  const nodes = page.getByRole("treeitem");
  await expect(nodes.locator("text")).toHaveText(["?", "?"]);
  await app.choose("Out");
  await expect(nodes.nth(1).locator("text")).toHaveText("3 ways");
  await expect(nodes.first().locator("text")).toHaveText("?");
  await app.flip("Show what is still to come");
  await expect(nodes.first().locator("text")).toHaveText("4 ways");
  await expect(nodes).toHaveCount(Number(await page.getByTestId("calls").textContent()));
});

test("the keyboard walks the tree and the stack", async ({ app, page }) => {
  await app.open("board=100-011-001&k=2&view=search&step=end");
  await page.getByRole("tree").focus();
  await app.press("ArrowDown", "ArrowDown", "ArrowRight");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveAccessibleDescription("skip");
  await app.press("Enter");
  await expect(page.getByTestId("narration")).toContainText("at row 1, with 0 rooks placed");
  await page.locator(".call-stack button").last().focus();
  await app.press("Enter");
  await expect(page.getByTestId("narration")).toContainText("The first call begins");
});

test("a memo hit shows the earlier call, and leads to it", async ({ app, page }) => {
  await app.open(`board=${fullBoard(3)}&k=3&view=search&prune=1&memo=1`);
  const hit = page.getByTestId("memo-hit");
  for (let find = 0; find < 3; find++) await app.choose("Next placement");
  await expect(hit.getByRole("img").first()).toHaveAccessibleName("(0,0) (1,1)");
  await expect(hit.getByRole("img").last()).toHaveAccessibleName("(0,1) (1,0)");
  await expect(page.locator(".pointer")).toHaveCount(1);
  await app.button("Go to the earlier call").click();
  await app.expectBoard("R##/#R#/###");
});
