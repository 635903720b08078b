// What a failed check tells: what goes wrong, when, where, and how to mend it.
import { expect, test } from "./support/app.js";
import { Workbench } from "./support/code.js";
import { dataFile } from "./support/site.js";

const pieces = (page) => page.locator("[data-piece=true]");

test("an undo that is indented too little is shown, found, and mended on request", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.check(dataFile("one-line-bugs/undo-outside-if.py"));
  await expect(bench.verdict).toHaveAttribute("data-symptom", "too-many");
  await app.button("What goes wrong").click();
  await expect(app.placements).toHaveText(["It counts this, though two rooks share a column."]);
  await expect(page.getByTestId("suspect-line")).toHaveCount(0);

  await app.button("Where: show the line").click();
  await expect(page.getByTestId("suspect-line")).toHaveAttribute("data-line", "12");

  await page.getByTestId("find-step").click();
  await expect(page.getByTestId("astray")).toContainText(
    "col[1] is cleared here, but its rook is still on the board",
  );
  await expect(page.getByTestId("running-line")).toHaveText("col[j] = False");
  await expect(pieces(page)).toHaveCount(1);
  await expect(app.cell(1, 2)).toHaveAttribute("data-piece", "true");
  await expect(page.getByTestId("own-marks")).toHaveText("010");
  await app.press("ArrowRight");
  await expect(page.getByTestId("own-marks")).toHaveText("000");

  await app.button("How: show a change").click();
  await expect(bench.verdict).toContainText("That does not prove it right.");
  await app.button("Apply the change").click();
  await expect(bench.verdict).toContainText("before your latest edit");
  await page.getByTestId("code-run").click();
  await expect(page.getByText("Right on this board.")).toBeVisible();
  await app.button("Undo the change").click();
  await expect(page.getByTestId("suspect-line")).toHaveAttribute("data-line", "12");
});

test("each rule of backtracking is seen to break, in C and C++", async ({ app, page }) => {
  const bench = new Workbench(app);
  await bench.open();
  for (const [name, sentence] of [
    ["no-undo.cpp", "ends without clearing it"],
    ["no-reset.cpp", "ans is already 1"],
    ["one-row-too-many.cpp", "where this board has no tile"],
    ["tests-row-not-count.cpp", "with 0 rooks on the board, but k is 1"],
    ["skip-inside-loop.cpp", "counted already"],
    ["first-rook-unchecked.c", "already in that column"],
  ]) {
    await bench.check(dataFile(`one-line-bugs/${name}`));
    await expect(page.getByText("before your latest edit")).toHaveCount(0);
    await page.getByTestId("find-step").click();
    await expect(page.getByTestId("astray"), name).toContainText(sentence);
  }

  await bench.check(dataFile("one-line-bugs/board-too-small.cpp"));
  await expect(bench.verdict).toHaveAttribute("data-symptom", "crash");
  await app.button("Stop").click();
  await app.button("Where: show the line").click();
  await app.button("Look for the line").click();
  await expect(page.getByTestId("suspect-line")).toHaveText("char maze[6][6];");
});

test("a right program has its rooks drawn, and one that needs a rewrite gets no line", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.write(dataFile("right-programs/bare-except.py"));
  await page.getByTestId("code-watch").click();
  while (!(await page.getByTestId("narration").textContent()).includes("solve(2, 0) begins"))
    await app.press("ArrowRight");
  await app.expectBoard("R../.R#/..#");
  await expect(page.getByTestId("astray")).toHaveCount(0);

  await bench.check(dataFile("wrong-programs/tiles-choose-k.py"));
  await app.button("Where: show the line").click();
  await expect(bench.verdict).toContainText("No small change was found");
  await expect(page.getByTestId("suspect-line")).toHaveCount(0);
  await page.getByTestId("find-step").click();
  await expect(page.getByText("No step was seen to break a rule")).toBeVisible();
  await expect(pieces(page)).toHaveCount(0);
});

test("When does not end the search, and nor do edits that run off the end of an array", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.check(dataFile("slips/k03-assign.c"));
  await app.button("Where: show the line").click();
  await page.getByTestId("find-step").click();
  await expect(bench.verdict).toContainText("Look at line 12.");
});

test("a class's table gains each program's line", async ({ app, page }) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.drop({
    "li.py": dataFile("one-line-bugs/undo-outside-if.py"),
    "wang.py": dataFile("right-programs/plain.py"),
  });
  await expect(
    page.getByTestId("class-table").getByRole("cell", { name: "12", exact: true }),
  ).toBeVisible();
});
