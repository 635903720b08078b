import { expect, test } from "./support/app.js";
import { dataFile, linkBoard } from "./support/site.js";

const rows = (name) => dataFile(`drawn/${name}.txt`).trim().split("\n");
const link = (rows, k) => `board=${linkBoard(rows.join("/"))}&k=${k}`;

test("a board that is too hard gets an estimate, which cannot be taken for a count", async ({
  app,
  page,
}) => {
  const estimate = page.getByTestId("estimate");
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.orders = 0;
    Worker.prototype.postMessage = function (...order) {
      window.orders++;
      post.apply(this, order);
    };
  });
  await app.open(link(rows("random50-48"), 48));
  await expect(estimate).toContainText(/≈ 8\.\d+ × 10⁴⁵ estimate ± /);
  await expect(app.count).toHaveAttribute("aria-busy", "true");
  await expect(page.locator(".bar.estimated")).toHaveCount(47);
  const margin = async () => Number(await estimate.getAttribute("data-margin"));
  await expect.poll(margin).toBeLessThanOrEqual(0.005);
  await expect(await app.chartTool("Export")).toHaveAttribute("aria-disabled", "true");
  await expect(app.button("Copy the count")).toBeHidden();

  await (await app.chartTool("Table")).click();
  await expect(page.locator(".counts-table td").last()).toContainText("estimate");
  const orders = await page.evaluate(() => window.orders);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window.orders)).toBe(orders);

  await app.k.fill("2");
  await expect(app.count).toHaveAttribute("aria-busy", "false");
  await expect(estimate).toHaveCount(0);
});

test("the exact count replaces the estimate, and is close to it", async ({ app, page }) => {
  await app.open(
    link(
      rows("random50-32")
        .slice(0, 27)
        .map((row) => row.slice(0, 27)),
      20,
    ),
  );
  const log10 = Number(await page.getByTestId("estimate").getAttribute("data-log10"));
  await expect(app.count).toHaveAttribute("aria-busy", "false");
  await expect(page.getByTestId("estimate")).toHaveCount(0);
  expect(Math.log10((await app.count.textContent()).replaceAll(",", ""))).toBeCloseTo(log10, 1);
});

test("zero is never an estimate, and a hidden answer has none", async ({ app, page }) => {
  await app.open(link(rows("random50-48").with(0, ".".repeat(48)), 48));
  await app.expectCount(0);
  await expect(page.getByTestId("estimate")).toHaveCount(0);
  await app.open(`${link(rows("random50-48"), 30)}&hide=answer`);
  await page.waitForTimeout(500);
  await expect(page.getByTestId("estimate")).toHaveCount(0);
  await app.button("Reveal").click();
  await expect(page.getByTestId("estimate")).toBeVisible();
});
