// With hide=answer, nothing gives the total away.
import { expect, test } from "./support/app.js";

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
