import { PHONE, expect, test } from "./support/app.js";
import { touchScreen } from "./support/gestures.js";
import { fullBoard } from "./support/site.js";

test("a click toggles a cell, and undo and redo follow", async ({ app }) => {
  await app.open("board=10-01&k=1");
  await app.cell(1, 2).click();
  await expect(app.cell(1, 2)).toHaveAttribute("aria-pressed", "true");
  await app.expectCount(3);
  await app.press("Control+z");
  await app.expectCount(2);
  await app.press("Control+Shift+z");
  await app.expectCount(3);
  await app.button("Undo").click();
  await expect(app.button("Undo")).toBeDisabled();
  await app.press("Control+y");
  await app.expectBoard("##/.#");
});

test("a fast drag paints every cell on its way, as one undo step", async ({ app, page }) => {
  await app.open("board=00100-00000&k=1");
  const [from, to] = [await app.centre(1, 1), await app.centre(1, 5)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 300, to.y);
  await page.mouse.up();
  await page.mouse.move(to.x, to.y + 90);
  await app.expectBoard("#####/.....");
  await app.press("Control+z");
  await app.expectBoard("..#../.....");
});

test("the keyboard moves, toggles and paints, with one tab stop", async ({ app, page }) => {
  await app.open("board=000-000-000&k=1");
  await app.button("Redo").focus();
  await app.press("Tab", "Space", "Shift+ArrowRight", "Shift+ArrowDown", "Control+End", "Enter");
  await app.expectBoard("##./.#./..#");
  await app.press("Home", "ArrowLeft", "ArrowUp");
  await expect(app.cell(2, 1)).toBeFocused();
  await app.press("Tab");
  await expect(page.locator(".figure button")).toBeFocused();
});

test("no key on the board or on k is lost when drawing is slow", async ({ app, page }) => {
  await app.open(`board=${"0".repeat(12)}-${fullBoard(12).slice(13)}&k=1`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const pressQuickly = (key) =>
    Promise.all(Array.from({ length: 10 }, () => page.keyboard.press(key)));
  await app.k.focus();
  await pressQuickly("ArrowUp");
  await expect(app.k).toHaveValue("11");
  await app.cell(1, 1).press("Space");
  await page.keyboard.down("Shift");
  await pressQuickly("ArrowRight");
  await expect.poll(async () => (await app.drawing()).slice(0, 12)).toBe("###########.");
});

test("resizing keeps the drawing and refuses sizes past the limit", async ({ app, page }) => {
  await app.open("board=10-01&k=2");
  await app.button(/^Size/).click();
  await app.button("Columns: one more").click();
  await app.expectBoard("#.#/.##");
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.fill("");
  await rows.pressSequentially("65");
  await app.expectBoard("#.#/.##");
  await expect(page.getByRole("alert")).toContainText("1 to 64");
  await rows.fill("1");
  await app.expectBoard("#.#");
  await app.button("3 × 3").click();
  await app.expectBoard("#.#/.##/###");
});

test("fill, invert, random and clear change the whole board", async ({ app }) => {
  await app.open();
  await app.choose("Fill");
  await app.expectCount(600);
  await app.choose("Invert");
  await app.expectCount(0);
  await app.choose("Random");
  expect(await app.drawing()).toContain("#");
  await app.choose("Clear");
  expect(await app.drawing()).not.toContain("#");
});

test("every example loads and is counted", async ({ app, page }) => {
  await app.open();
  const counts = [];
  for (let index = 0; index < 11; index++) {
    await app.button("Examples").click();
    await page.locator(".menu-item").nth(index).click();
    await expect(app.count).toHaveAttribute("aria-busy", "false");
    counts.push(await app.count.textContent());
  }
  expect(counts.slice(0, 6)).toEqual(["197", "4", "2", "1", "45", "40,320"]);
  expect(new Set(counts).size).toBe(11);
});

test("a menu works by keyboard and gives the focus back", async ({ app }) => {
  await app.open();
  await app.button("Examples").focus();
  await app.press("Enter", "Escape");
  await expect(app.button("Examples")).toHaveAttribute("aria-expanded", "false");
  await app.press("Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await app.expectBoard("#./.#");
  await expect(app.button("Examples")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap toggles once and a held finger paints, with the count in view", async ({
    app,
    page,
  }) => {
    await app.open("board=0000-0000-0000-0000&k=1");
    await app.cell(1, 1).tap();
    await app.expectCount(1);
    const { send } = await touchScreen(page);
    await send("touchStart", await app.centre(4, 3));
    await app.expectCount(2);
    await send("touchMove", await app.centre(1, 3));
    await send("touchEnd");
    await app.expectBoard("#.#./..#./..#./..#.");
    await expect(app.count).toBeInViewport();
  });

  test("scrolling with two fingers leaves the board alone", async ({ app, page }) => {
    await app.open();
    const { send } = await touchScreen(page);
    const fingers = [
      { id: 0, ...(await app.centre(4, 2)) },
      { id: 1, ...(await app.centre(4, 4)) },
    ];
    await send("touchStart", fingers[0]);
    await app.expectCount(162);
    await send("touchStart", ...fingers);
    await send("touchMove", ...fingers.map((finger) => ({ ...finger, y: finger.y - 80 })));
    await send("touchEnd");
    await app.expectCount(197);
    await expect(app.button("Undo")).toBeDisabled();
  });

  test("choosing a placement brings the board into view", async ({ app, page }) => {
    await app.open();
    await app.placements.last().tap();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.9 });
  });

  test("menus and huge numbers stay on the screen", async ({ app }) => {
    await app.open();
    await app.chartTool("Export");
    for (const menu of [/^Size/, "Export", "Go to", "Examples"]) {
      await app.button(menu).tap();
      await app.expectNoSidewaysScroll();
      if (menu !== "Examples") await app.press("Escape");
    }
    await app.button(/^Full 64/).tap();
    await expect(app.count).toContainText("126,886,932");
    await app.expectNoSidewaysScroll();
  });
});
