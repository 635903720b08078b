import { PHONE, expect, test } from "./support/app.js";
import { centreOf, touchScreen } from "./support/gestures.js";

test.use(PHONE);

const scrolled = (page) => page.evaluate(() => scrollY);

for (const link of ["view=count", "view=search&step=17"]) {
  test(`a swipe over the board scrolls the page, at ${link}`, async ({ app, page }) => {
    await app.open(link);
    const before = await app.drawing(true);
    const screen = await touchScreen(page);
    await screen.swipe(await app.centre(4, 3), 0, -120);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await app.drawing(true)).toBe(before);
    await expect(app.button("Undo")).toBeDisabled();
  });
}

test("a long press switches one cell, and a tap after it still counts", async ({ app, page }) => {
  await app.open("board=00-00&k=1");
  await expect(page.getByText("Tap a cell")).toBeVisible();
  await expect(page.getByText("Click a cell")).toBeHidden();
  const screen = await touchScreen(page);
  await screen.send("touchStart", await app.centre(1, 1));
  await app.expectBoard("#./..");
  await screen.send("touchEnd");
  await app.cell(2, 2).tap();
  await app.expectBoard("#./.#");
});

test.describe("the tree", () => {
  const camera = (page) => page.locator(".picture").getAttribute("style");
  let middle, screen, cameraBefore, scrolledBefore;

  test.beforeEach(async ({ app, page }) => {
    await app.open("view=search&step=40");
    const area = page.locator(".tree-area");
    await area.evaluate((area) => area.scrollIntoView({ block: "center" }));
    middle = await centreOf(area);
    screen = await touchScreen(page);
    cameraBefore = await camera(page);
    scrolledBefore = await scrolled(page);
  });

  test("lets a swipe scroll the page", async ({ page }) => {
    await screen.swipe(middle, 0, 120);
    await expect.poll(() => scrolled(page)).toBeLessThan(scrolledBefore - 50);
    expect(await camera(page)).toBe(cameraBefore);
  });

  test("pans after a long press", async ({ page }) => {
    await screen.send("touchStart", middle);
    await expect(page.locator(".tree-area.held")).toBeVisible();
    for (const step of [30, 60, 90])
      await screen.send("touchMove", { x: middle.x + step, y: middle.y + step });
    await screen.send("touchEnd");
    expect(await camera(page)).not.toBe(cameraBefore);
    expect(await scrolled(page)).toBe(scrolledBefore);
    await expect(page).toHaveURL(/step=40/);
  });

  test("zooms at a pinch", async ({ page }) => {
    const scale = async () => Number((await camera(page)).match(/scale\(([\d.]+)/)[1]);
    const before = await scale();
    const fingers = (gap) => [
      { id: 0, x: middle.x, y: middle.y - gap },
      { id: 1, x: middle.x, y: middle.y + gap },
    ];
    await screen.send("touchStart", ...fingers(30));
    for (const gap of [50, 70, 90]) await screen.send("touchMove", ...fingers(gap));
    await screen.send("touchEnd");
    expect(await scale()).toBeGreaterThan(before * 2);
  });
});
