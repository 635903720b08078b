import { expect, test } from "./support/app.js";
import { fullBoard, namedBoard } from "./support/site.js";

const chosen = (page) => page.locator(".chosen");

test("choosing a placement shows it on the board, and hiding clears it", async ({ app }) => {
  await app.open("board=100-011-001&k=2");
  await expect(app.placements).toHaveCount(4);
  await app.expectBoard("R../.R#/..#");
  await app.placements.last().click();
  await app.expectBoard("#../.R#/..R");
  await app.button("Hide").click();
  await expect(app.placements).toHaveCount(0);
  expect(await app.drawing(true)).toBe("#../.##/..#");
  await app.button("Show").click();
  await expect(app.placements).toHaveCount(4);
});

test("pages turn both ways, and an edit starts again from the first", async ({ app, page }) => {
  await app.open(`board=${fullBoard(4)}&k=1`);
  await expect(app.button("Previous page")).toBeDisabled();
  await app.button("Next page").click();
  await expect(page.getByText("Placements 13–16 of 16")).toBeVisible();
  await expect(app.button("Next page")).toBeDisabled();
  await app.button("Previous page").click();
  await expect(chosen(page)).toHaveText("Placement 1 (1,1)");
  await app.button("Next page").click();
  await app.cell(1, 1).click();
  await expect(chosen(page)).toHaveText("Placement 1 (1,2)");
});

test("go to reaches any placement and refuses other numbers", async ({ app, page }) => {
  await app.open(`board=${fullBoard(16)}&k=16`);
  await app.expectCount(20922789888000);
  await app.button("Go to").click();
  for (const typed of ["0", "20922789888001", "1.5"]) {
    await page.getByLabel("Placement number").fill(typed);
    await app.press("Enter");
    await expect(page.getByRole("alert")).toContainText("1 to 20,922,789,888,000");
  }
  // 15! placements have their first rook in column 1.
  await page.getByLabel("Placement number").fill("1,307,674,368,001");
  await app.press("Enter");
  await expect(chosen(page)).toContainText("1,307,674,368,001 (1,2) (2,1) (3,3) (4,4)");
  await app.button("Go to").click();
  await app.button("Last").click();
  await expect(chosen(page)).toContainText("(1,16) (2,15) (3,14)");
});

test("a random placement is a valid one", async ({ app, page }) => {
  await app.open(`board=${namedBoard("random-16")}&k=9`);
  await app.choose("Random one");
  await expect(chosen(page)).toHaveText(/Placement [\d,]{3,} /);
  const rows = (await app.drawing(true)).split("/");
  expect(new Set(rows.map((row) => row.indexOf("R")).filter((at) => at >= 0)).size).toBe(9);
  await expect(page.locator("[data-tile=true] .rook")).toHaveCount(9);
});

test("go to reads a number from a Chinese keyboard", async ({ app, page }) => {
  await app.open(`board=${fullBoard(8)}&k=8`);
  for (const [typed, number] of [
    ["40，320", "40,320"],
    ["１\u3000２３４", "1,234"],
  ]) {
    await app.button("Go to").click();
    await page.getByLabel("Placement number").fill(typed);
    await app.press("Enter");
    await expect(chosen(page)).toContainText(`Placement ${number} `);
  }
});
