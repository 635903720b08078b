// With hide=answer, nothing gives the total away.
import { expect, test } from "./support/app.js";
import { fullBoard } from "./support/site.js";

test("Next placement does not tell that the last one has been found", async ({ app, page }) => {
  await app.open("board=100-011-001&k=2&view=search&hide=answer&step=33");
  await expect(await app.reach("Next placement")).toBeEnabled();
  await app.choose("Next placement");
  await expect(page).toHaveURL(/step=end/);
});

test("the Bug lab does not quote the sample's answers", async ({ app, page }) => {
  await app.open("board=10-01&k=1&view=bugs&bug=no-skip&hide=answer");
  await expect(page.locator(".badge").locator("..")).toHaveText("Fails the sample");
});

test("hide=answer keeps the count out of every view until Reveal", async ({ app, page }) => {
  await app.open("board=1111-1111-1111-1111&k=3");
  await app.choose("Copy it with the answer hidden");
  await app.expectCopied(`${app.url}#board=1111-1111-1111-1111&k=3&hide=answer`);
  await app.open("board=1111-1111-1111-1111&k=3&hide=answer&step=end");
  for (const name of ["Watch", "Bug lab", "Count"]) {
    if (name === "Bug lab") await page.getByRole("link", { name: "Debug" }).click();
    await page.getByRole("link", { name }).click();
    await expect(app.button("Reveal")).toBeVisible();
    expect(await page.locator("main").textContent()).not.toMatch(/\b96\b/);
    await expect(app.placements).toHaveCount(0);
  }
  await expect(page.locator(".chart, .cells .rook")).toHaveCount(0);
  await app.button("Reveal").click();
  await app.expectCount(96);
  await expect(page).not.toHaveURL(/hide/);
});

test("nothing said of an example, or of a call, gives the count", async ({ app, page }) => {
  await app.open(`board=${fullBoard(8)}&k=8&hide=answer`);
  await expect(app.button("Reveal")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("8!");
  await app.open(`board=${fullBoard(8)}&k=8&view=search&program=next&hide=answer&step=end`);
  await expect(page.getByRole("treeitem").first()).toBeVisible();
  expect(await page.locator("main").innerHTML()).not.toMatch(/40,?320/);
});
