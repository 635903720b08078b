// What each view's job needs is on its first screen.
import { expect, test } from "./support/app.js";

const whole = { ratio: 1 };

test("a first visitor watches a small search, and keeps a board that they have changed", async ({
  app,
  page,
}) => {
  const tab = (name) => page.getByRole("link", { name, exact: true });
  await app.open();
  await app.button("Watch the search").click();
  await app.expectBoard("#../.##/..#");
  await expect(page.locator(".to-come")).toBeVisible();
  await tab("Count").click();
  await app.expectCount(197);
  await tab("Watch").click();
  await app.button("or the 5 × 5").click();
  await expect(page.getByTestId("calls")).toHaveText("446");
  await tab("Count").click();
  await app.cell(1, 1).click();
  await tab("Watch").click();
  await app.expectBoard("####./##.##/#.#.#/####./..###");
});

test("the board, the sentence, the stack and the tree count from 0, as the code does", async ({
  app,
  page,
}) => {
  await app.open("board=100-011-001&k=2&view=search&step=3");
  await expect(page.getByTestId("narration")).toContainText("Row 1, column 1");
  await expect(app.cell(2, 2)).toHaveAccessibleName("Tile at row 1, column 1");
  await expect(page.locator(".ruler.side")).toHaveText("012");
  await expect(page.locator(".call-stack td:first-child")).toHaveText(["1", "0"]);
  await expect(page.locator(".edge")).toHaveText("col 0");
  await expect(page.getByTestId("running-line").locator(".tok-literal")).toHaveText("True");
  await page.getByRole("link", { name: "Count" }).click();
  await expect(page.locator(".ruler.side")).toHaveText("123");
});

test("a memo hit leaves the tree uncovered, and where it was", async ({ app, page }) => {
  await app.open("board=111-111-111&k=3&view=search&prune=1&memo=1");
  const tree = await page.getByRole("tree").boundingBox();
  await app.press("n", "n", "n");
  const card = await page.getByTestId("memo-hit").boundingBox();
  expect(card.y).toBeGreaterThanOrEqual(tree.y + tree.height);
  expect(await page.getByRole("tree").boundingBox()).toEqual(tree);
});

for (const lang of ["en", "zh"]) {
  test.describe(`on a phone, in ${lang}`, () => {
    test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

    test("Count has the count, k, the board, what to do and placements", async ({ app, page }) => {
      await app.open(`lang=${lang}`);
      const line = page.locator(".under-board .for-touch");
      for (const part of [app.count, app.k, page.getByRole("grid"), line, app.placements.first()])
        await expect(part).toBeInViewport(whole);
    });

    test("Watch has the board, the sentence, the running line and Step", async ({ app, page }) => {
      for (const link of ["", "&board=1111-1111-1111-1111&k=4&piece=queen&step=9"]) {
        await app.open(`view=search&lang=${lang}${link}`);
        await expect(page.getByRole("grid")).toBeInViewport(whole);
        for (const id of ["narration", "running-line", "step-forward"])
          await expect(page.getByTestId(id).first()).toBeInViewport(whole);
        const [lone, listed] = await page.getByTestId("running-line").allTextContents();
        expect(lone).toBe(listed);
      }
    });
  });
}
