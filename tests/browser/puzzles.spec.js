import { PHONE, expect, test } from "./support/app.js";
import { dataTable } from "./support/site.js";

/** The search, written afresh: its placements, and the moves that a player must make. */
function search(rows, k, prunes = false) {
  const [found, moves] = [[], []];
  const dfs = (row, rooks) => {
    if (rooks.length === k) return found.push(rooks) && moves.push("Count it");
    if (prunes && rows.length - row < k - rooks.length) return moves.push("Give up");
    if (row === rows.length) return moves.push("Dead end");
    for (const [column, cell] of [...rows[row]].entries()) {
      if (cell !== "#" || rooks.some((rook) => rook[1] === column + 1)) continue;
      moves.push([row + 1, column + 1]);
      dfs(row + 1, [...rooks, moves.at(-1)]);
      moves.push([row + 1, column + 1]);
    }
    moves.push("Skip the row");
    dfs(row + 1, rooks);
  };
  dfs(0, []);
  return { found, moves };
}

/** At most this many cells to switch, so that the board has `target` placements. */
function changes(rows, k, target, most) {
  if (search(rows, k).found.length === target) return [];
  for (let cell = 0; most > 0 && cell < rows.length ** 2; cell++) {
    const [row, column] = [Math.floor(cell / rows.length), cell % rows.length];
    const changed = [...rows[row]].with(column, rows[row][column] === "#" ? "." : "#").join("");
    const rest = changes(rows.with(row, changed), k, target, most - 1);
    if (rest) return [[row + 1, column + 1], ...rest];
  }
}

async function solve(app, kind, level) {
  const number = async (id) => Number(await app.page.getByTestId(id).textContent());
  const [rows, k] = [(await app.drawing()).split("/"), await number("puzzle-k")];
  const { found, moves } = search(rows, k, level === 3);
  const turns =
    kind === "build"
      ? changes(rows, k, await number("puzzle-target"), level)
      : kind === "trace"
        ? moves
        : [...found.flat(), ...(kind === "all" && level === 3 ? ["I have found them all"] : [])];
  for (const turn of turns) {
    await expect(app.page.getByTestId("solved")).toHaveCount(0);
    await (Array.isArray(turn) ? app.cell(...turn) : app.button(turn)).click();
  }
  await expect(app.page.getByTestId("solved")).toBeInViewport();
  await expect(app.button("Next puzzle")).toBeInViewport();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  const kinds = {
    unique: "Only one way",
    all: "Find them all",
    build: "Build a board",
    trace: "Be the computer",
  };
  for (const [kind, name] of Object.entries(kinds)) {
    test(`each level of ${kind} can be solved`, async ({ app }) => {
      await app.open("view=puzzles");
      await app.button("More").tap();
      await app.button(name).tap();
      for (const level of [1, 2, 3]) {
        await (await app.reach(`Level ${level}`)).tap();
        await solve(app, kind, level);
        await expect(await app.reach(`Level ${level} 1 solved`)).toBeVisible();
        await app.press("Escape");
        await app.expectNoSidewaysScroll();
      }
    });
  }
});

test("a refused move shows the attacker, and undo, hint and restart work by keyboard", async ({
  app,
  page,
}) => {
  await app.open("view=puzzles&puzzle=unique&level=1&seed=1");
  await app.cell(2, 2).focus();
  await app.press("Space", "ArrowDown", "Enter");
  await expect(app.notice).toHaveText(
    "The rook in row 2, column 2 attacks that tile along its column.",
  );
  await expect(page.locator(".holder > button")).toHaveAttribute("data-testid", "cell-2-2");
  await app.expectBoard("..#./.R.#/.##./##..");
  await app.button("Hint").click();
  await expect(page.locator(".message")).toContainText(
    "Rows 1 and 3 each need a rook, but have only column 3",
  );
  await app.choose("Restart");
  await app.expectBoard("..#./.#.#/.##./##..");
  await app.press("Control+z");
  await app.expectBoard("..#./.R.#/.##./##..");
});

test("a repeat is recognised, and a wrong move of the search is refused", async ({ app }) => {
  await app.open("view=puzzles&puzzle=all");
  for (const cell of [
    [1, 2],
    [2, 1],
    [2, 1],
    [1, 2],
  ])
    await app.cell(...cell).click();
  await expect(app.notice).toContainText("You have that one already");
  await expect(app.placements).toHaveCount(1);
  await app.open("view=puzzles&puzzle=trace&step=end");
  await app.button("Count it").click();
  await expect(app.notice).toContainText("nothing to count");
  await expect(app.placements).toHaveCount(0);
});

test("progress lasts, a shown solution earns none, and the own board is kept", async ({
  app,
  page,
}) => {
  await app.open("board=11-11&k=2");
  await app.cell(1, 1).click();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await app.button("More").click();
  await app.button("Only one way").click();
  await solve(app, "unique", 1);
  await app.button("Next puzzle").click();
  await app.choose("Show solution");
  await expect(page.locator(".cells .rook")).toHaveCount(4);
  await app.choose("Show solution");
  await solve(app, "unique", 1);
  await app.open("view=puzzles");
  await expect(page).toHaveURL(/puzzle=unique&level=1&seed=2$/);
  await expect(await app.reach("Level 1 1 solved, one half done")).toBeVisible();
  await app.press("Escape");
  await page.getByRole("link", { name: "Count" }).click();
  await app.expectBoard(".#/##");
});

test("a seed in any script gives the puzzle that the core's tests pin", async ({ app, page }) => {
  await app.open("view=puzzles&puzzle=build&level=3");
  await app.button("More").click();
  await page.getByLabel("Seed").fill("第3周");
  await app.press("Enter");
  await app.expectBoard(
    dataTable("puzzles.tsv").find((row) => row.slice(0, 3).join() === "build,3,第3周")[3],
  );
});

test("a hint says what is missing from one tile, and never promises a change from 0 to 0", async ({
  app,
  page,
}) => {
  await app.open("view=puzzles&puzzle=build&level=3&seed=2");
  await app.button("Hint").click();
  await expect(page.locator(".message")).toContainText("leaves the count at 0");
  await app.open("view=puzzles&puzzle=all&level=1&seed=1&lang=zh");
  await app.button("提示").click();
  await expect(page.locator(".message")).toContainText("还没找到的方案中，有 1 个从标出的格子");
});

test("a win at par is told from one by tapping around", async ({ app, page }) => {
  await app.open("view=puzzles&puzzle=build&level=2");
  await solve(app, "build", 2);
  await expect(page.getByTestId("solved")).toContainText("At par!");
  await app.button("Next puzzle").click();
  await app.cell(1, 1).click();
  await app.button("Undo").click();
  await page.reload();
  await solve(app, "build", 2);
  await expect(page.getByTestId("solved")).toContainText("It took 3 taps, and par is 2");
});

test("a link that hides the answer has no Show solution", async ({ app }) => {
  for (const kind of ["regions", "unique"]) {
    await app.open(`view=puzzles&puzzle=${kind}&hide=answer`);
    await expect(app.button("Hint")).toBeVisible();
    await expect(await app.reach("Restart")).toBeVisible();
    await expect(app.button("Show solution")).toHaveCount(0);
  }
});
