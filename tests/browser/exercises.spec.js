// The course's steps in which a program is made and run.
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PHONE, expect, test } from "./support/app.js";
import { Workbench } from "./support/code.js";

const SEARCH = [
  "if placed == k:\nreturn 1\n\b",
  "if row == n:\nreturn 0\n\b",
  "ways = dfs(row + 1, placed)\n",
  "for col in range(n):\n",
  'if board[row][col] == "#" and not used[col]:\n',
  "used[col] = True\nways += dfs(row + 1, placed + 1)\nused[col] = False\n\b\b",
  "return ways",
].join("");

const reply = (page) => page.getByTestId("reply");
const check = (page) => page.getByTestId("code-check").click();
const piece = (page, id) => page.locator(`#piece-${id}`);
const order = (page) =>
  page.locator(".pieces button").evaluateAll((all) => all.map((one) => one.id.slice(6)).join(""));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("lines are ordered by taps, and a wrong order is shown on the board", async ({
    app,
    page,
  }) => {
    await app.open("lesson=order");
    await check(page);
    await expect(reply(page)).toContainText("needs something inside it");
    const sort = async (ids) => {
      for (const [place, id] of [...ids].entries()) {
        if ((await order(page))[place] === id) continue;
        await piece(page, id).tap();
        await page.locator(".pieces button").nth(place).tap();
        await expect.poll(async () => (await order(page))[place]).toBe(id);
      }
      await check(page);
    };
    await sort("1023456789");
    await expect(page.getByTestId("astray")).toContainText("ends without counting it");
    await expect(page.getByTestId("astray")).toBeInViewport();
    await expect(page.locator("[data-piece=true]")).toHaveCount(1);
    await app.button("Step through it").tap();
    await expect(page.getByTestId("narration")).toContainText("returns 0");
    await app.expectNoSidewaysScroll();
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);

    // Any order that works is accepted. This one skips first.
    await sort("0128345679");
    await expect(reply(page)).toContainText("Right.");
  });
});

test("lines are moved by the keys and by dragging", async ({ app, page }) => {
  await app.open("lesson=order");
  await piece(page, 3).focus();
  await app.press("ArrowDown", "Space", "ArrowDown");
  await expect.poll(() => order(page)).toBe("3791684052");
  await expect(piece(page, 9)).toBeFocused();
  await app.press("ArrowDown", "Space");
  await expect.poll(() => order(page)).toBe("3719684052");
  await piece(page, 0).dragTo(piece(page, 3), { steps: 20 });
  await expect.poll(() => order(page)).toBe("0371968452");
  await expect(page.locator(".pieces [aria-pressed=true]")).toHaveCount(0);
});

test("gaps are filled in C++, and someone else's program is mended", async ({ app, page }) => {
  await app.open("lesson=fill");
  await app.button("C++").click();
  await check(page);
  await expect(reply(page)).toContainText("each of the three gaps");
  await page.getByLabel("If all k rooks").fill("if (placed == k)");
  await page.getByLabel("Lift the rook").fill("used[col] = false");
  await page.getByLabel("Add the ways").fill("ways += dfs(row + 1, placed);");
  await check(page);
  await expect(reply(page)).toContainText("End it with return 1;");
  await page.getByLabel("If all k rooks").fill("if (placed == k) return 1;");
  await check(page);
  await expect(page.getByTestId("running-line").getByRole("textbox")).toHaveValue(
    "used[col] = false",
  );
  await page.getByLabel("Lift the rook").fill("used[col] = 0;");
  await check(page);
  await expect(reply(page)).toContainText("Right.");

  await page.getByRole("link", { name: "Find the bug" }).click();
  await app.button("Python").click();
  const bench = new Workbench(app);
  await expect(bench.editor).toContainText("def dfs");
  await check(page);
  await expect(page.getByTestId("astray")).toContainText("already in that row");
  await expect(app.button("Show me the line")).toHaveCount(0);
  await expect(bench.verdict).not.toContainText("dfs(row + 1");
  const mendCall = async (call) => {
    await bench.editor.locator(".cm-line", { hasText: "placed + 1" }).click();
    await app.press("End", "Shift+Home");
    await page.keyboard.type(call);
    await app.press("Control+Enter");
  };
  // This call keeps its first argument only now and then, and always places a rook.
  await mendCall("dfs(i, placed + 1)");
  await expect(bench.verdict).not.toContainText("latest edit");
  await expect(page.getByTestId("astray")).toContainText("already in that row");
  await mendCall("dfs(i + 1, placed + 1)");
  await expect(reply(page)).toContainText("Right.");
});

test("the learner's program is passed only when accepted, is kept, and is brought under the budget", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await app.open("view=learn&lesson=10");
  await app.button("Python").click();
  await expect(bench.editor).toContainText("def dfs");
  await check(page);
  await expect(bench.verdict).toContainText("it prints 0. The answer is 1.");
  await bench.editor.getByText("return 0").click();
  await app.press("End", "Shift+Home");
  for (const [index, part] of SEARCH.replace("= False", "= True").split("\b").entries()) {
    if (index > 0) await app.press("Shift+Tab");
    await page.keyboard.type(part);
  }
  await check(page);
  await expect(page.getByTestId("astray")).toContainText("without clearing it");
  await app.button("Show me the line").click();
  await page.getByTestId("suspect-line").click();
  await expect(page.getByRole("link", { name: "Done: Write it whole" })).toHaveCount(0);
  await app.press("End", ...Array(4).fill("Backspace"));
  await page.keyboard.type("False");
  await check(page);
  await expect(page.getByRole("link", { name: "Done: Write it whole" })).toBeVisible();

  await app.open("lesson=budget");
  await check(page);
  await expect(reply(page)).toContainText("it makes 180,216 calls");
  const withMemo = readFileSync("src/teach/course/bit-mask/python.txt", "utf8");
  await bench.check("memo = {}\n" + withMemo.replace("    memo = {}\n", ""));
  await expect(bench.verdict).toContainText("memo");
  await expect(page.getByTestId("astray")).toHaveCount(0);
  await bench.check(withMemo);
  await expect(reply(page)).toContainText("within the budget");

  await app.button("Start again").click();
  await expect(app.button("Bring it back")).toBeVisible();
  await app.open("view=code");
  await expect(bench.editor).toContainText("mask | bit");
  await page.getByRole("link", { name: "Count" }).click();
  await app.expectCount(197);
});

test("a sum with no first value is not passed by luck", async ({ app, page }) => {
  const bench = new Workbench(app);
  await app.open("lesson=write");
  await app.button("C++").click();
  const right = readFileSync("src/teach/course/bit-mask/cpp.txt", "utf8");
  await bench.check(right.replace("ways = dfs", "ways;\n    ways += dfs"));
  await expect(bench.verdict).toContainText("Wrong Answer");
  await expect(reply(page)).toBeEmpty();
  await app.button("Show me the line").click();
  await expect(page.getByTestId("suspect-line")).toHaveText("long long ways;");
});

test("forgotten holes, a memo's key and a crash are each traced to their own cause", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await app.open("lesson=write");
  await app.button("Python").click();
  const right = readFileSync("src/teach/course/bit-mask/python.txt", "utf8");
  await bench.check(right.replace('board[row][col] == "#" and ', ""));
  await expect(bench.verdict).toContainText("Takes holes for tiles");
  await expect(bench.verdict).not.toContainText("It misses");

  await bench.check(right.replaceAll("row, mask", "row, placed"));
  await expect(page.getByTestId("astray")).toBeVisible();
  await expect(page.getByTestId("running-line")).toContainText("return memo");

  await bench.check(right.replace("if (row, mask)", "if (row, board)"));
  await expect(bench.verdict).toContainText("unhashable");
  await expect(page.getByTestId("running-line")).toContainText("(row, board)");
});

test("a check in the course stops Debug's work, and gets a result of its own", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.expectUsable();
  await bench.check("while True:\n    pass");
  await page.evaluate(() => (location.hash = "lesson=bug"));
  await app.button("Python").click();
  await check(page);
  await expect(page.getByTestId("astray")).toContainText("already in that row");
  await page.getByRole("link", { name: "Debug" }).click();
  await expect(page.getByTestId("code-status")).toContainText("Stopped");
});

test("the one file says how to check a program elsewhere", async ({ app, page }) => {
  app.url = pathToFileURL("dist/rookery.html").href;
  await app.open("lesson=write");
  await app.button("C++").click();
  await expect(page.locator(".task")).toContainText(/rookery check \w+\.cpp/);
  await expect(page.locator(".draft")).toContainText("long long dfs");
});
