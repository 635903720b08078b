import axe from "axe-core";
import { PHONE, expect, test } from "./support/app.js";
import { touchScreen } from "./support/gestures.js";
import { fullBoard } from "./support/site.js";

/** A link, and the buttons to press there. */
const SCREENS = [
  ["", "Examples"],
  ["board=11-11", "Invert", "My boards"],
  ["board=111", "Invert", "My boards", "Delete Board 1"],
  ["k=9&step=x", "More", "Table", "Text", "Help"],
  [`board=${fullBoard(13)}&k=2&hide=answer&embed=1`],
  ["view=search&step=40&prune=1&memo=1", "More"],
  ["board=1100-1110-0010-0001&k=4&pins=4.4", "Place rooks"],
  ["board=100-011-011&k=2", "More", "Formula"],
  [`board=${fullBoard(8)}&k=8&piece=queen`, "Place queens"],
  [`board=${fullBoard(8)}&k=8&piece=queen&view=search&step=90&style=counter`],
  [`board=${fullBoard(3)}&k=3&view=search&prune=1&memo=1`, ...Array(3).fill("Next placement")],
  [`board=${fullBoard(8)}&k=8&piece=queen&view=search&strategy=lookahead&step=13`],
  ["view=search&regions=aabb-acbb-ccdd-cddd&strategy=fewest&first=1&step=4", "More"],
  ["view=bugs"],
  ["view=bugs&bug=wrong-next-row", "Too many"],
  ["view=code", "Draft 1"],
  ["view=judge", "Test file"],
  ["view=worksheet", "Help", "For teachers"],
  ["view=worksheet&seed=2"],
  ["view=search&prune=1&step=40&present=1"],
  [
    "view=bugs&bug=no-skip",
    "Edit and run",
    "Check",
    "How: show a change",
    "What goes wrong",
    "When: go to the first wrong step",
    "Over",
  ],
  ["view=puzzles&puzzle=all&level=2", "Show solution"],
  ["view=puzzles&puzzle=regions&level=4", "Hint", "Hint", "Guess", "More"],
  ["view=puzzles&puzzle=regions&level=1", ...Array(15).fill("Hint")],
  ["view=puzzles", "Practise"],
  ["view=search", "Menu"],
  ["view=puzzles&puzzle=trace", "Count it"],
  ...["miss-none", "computer", "calls", "fill", "bug"].map((step) => [`lesson=${step}`]),
  ["lecture=2&part=4", "About half"],
];

async function violations(page, options) {
  const found = await page.evaluate(
    async (options) =>
      (await window.axe.run({ ...options, resultTypes: ["violations"] })).violations,
    options,
  );
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [link, ...buttons] of SCREENS) {
  const name = [link.slice(-45), ...new Set(buttons)].join(", ");
  test(`axe finds nothing, and nothing scrolls sideways: ${name}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
    await app.open(link);
    await expectToFitInBothLanguages(app);
    for (const name of buttons) await app.choose(name);
    if (link === "view=judge") await page.getByTestId("own-output").fill("1");
    await expect(page.locator("[aria-busy=true]:not(output)")).toHaveCount(0);
    await page.evaluate(axe.source);
    expect(await violations(page)).toEqual([]);
    // A theme changes only colours.
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    expect(await violations(page, { runOnly: ["color-contrast", "link-in-text-block"] })).toEqual(
      [],
    );
  });
}

async function expectToFitInBothLanguages(app) {
  const { page } = app;
  const usual = page.viewportSize();
  for (const lang of ["zh", "en"]) {
    await page.evaluate((lang) => (location.hash += `&lang=${lang}`), lang);
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${lang}`));
    // 640 × 360 is a laptop at 200%.
    for (const viewport of [
      { width: 320, height: 640 },
      { width: 640, height: 360 },
    ]) {
      await page.setViewportSize(viewport);
      await app.expectNoSidewaysScroll();
    }
  }
  await page.setViewportSize(usual);
}

test("the browser has a Chinese font, which the layout tests rely on", async ({ app, page }) => {
  await app.open("lang=zh");
  const [first, second] = await page.evaluate(() =>
    [..."回溯"].map((character) => {
      const canvas = document.createElement("canvas");
      const pen = canvas.getContext("2d");
      pen.font = getComputedStyle(document.body).font;
      pen.fillText(character, 0, 50);
      return canvas.toDataURL();
    }),
  );
  expect(first).not.toBe(second);
});

test("Tab reaches every control of every view", async ({ app, page }) => {
  const views = ["count", "search", "bugs", "judge", "code", "puzzles", "learn", "worksheet"];
  const lastToCome = {
    count: app.placements.first(),
    search: page.getByRole("tree"),
    bugs: page.locator(".predict"),
    code: page.getByTestId("code-status"),
  };
  for (const view of views) {
    await app.open(`board=10-11&k=2&view=${view}`);
    await expect(lastToCome[view] ?? page.locator("main")).toBeVisible();
    await expect(page.locator("[aria-busy=true]:not(output)")).toHaveCount(0);
    const unreached = await page.evaluateHandle(() => {
      const all = document.querySelectorAll(
        "a, button:not([data-tile]), input:not([type=radio]), select, textarea, summary, [tabindex='0'], [contenteditable=true]",
      );
      const controls = new Set([...all].filter((control) => control.checkVisibility()));
      addEventListener("focusin", (event) => controls.delete(event.target));
      return controls;
    });
    const number = await unreached.evaluate((controls) => controls.size);
    expect(number, view).toBeGreaterThan(await page.locator("header a, header button").count());
    for (let stop = 0; stop < number + 4; stop++) {
      // In the editor Tab indents, unless Escape comes first.
      await app.press(...(view === "code" ? ["Escape", "Tab"] : ["Tab"]));
    }
    expect(
      await unreached.evaluate((controls) => [...controls].map((control) => control.outerHTML)),
      view,
    ).toEqual([]);
  }
});

test("the keys are listed, and the tree pans without stepping", async ({ app, page }) => {
  await app.open("view=search");
  await app.press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toContainText("Step over a call");
  await app.press("Escape");
  const before = await page.locator(".picture").getAttribute("style");
  await page.getByRole("tree").press("Shift+ArrowRight");
  await expect(page.locator(".picture")).not.toHaveAttribute("style", before);
  await expect(page.getByTestId("narration")).toContainText("Start.");
  await expect(page.getByTestId("narration")).toHaveAttribute("aria-live", "polite");
});

test("tiles and holes differ under forced colours", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("board=10&k=0");
  const fill = (cell) => getComputedStyle(cell).backgroundColor;
  expect([await app.cell(1, 1).evaluate(fill), await app.cell(1, 2).evaluate(fill)]).toEqual([
    "rgb(0, 0, 0)",
    "rgba(0, 0, 0, 0)",
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large board is enlarged, painted and scrolled by touch", async ({ app, page }) => {
    await app.open(`board=${fullBoard(32)}&k=1`);
    for (let times = 0; times < 2; times++) await app.button("Enlarge the board").tap();
    await page.locator(".board-frame").scrollIntoViewIfNeeded();
    expect((await app.cell(16, 16).boundingBox()).width).toBeGreaterThan(30);
    const screen = await touchScreen(page);
    await screen.send("touchStart", await app.centre(16, 18));
    await app.expectCount(1023);
    await screen.send("touchMove", await app.centre(16, 16));
    await screen.send("touchMove", await app.centre(16, 14));
    await screen.send("touchEnd");
    await app.expectCount(1019);
    const scrolled = () => page.locator(".board-frame").evaluate((frame) => frame.scrollLeft);
    const before = await scrolled();
    await screen.swipe(await app.centre(17, 18), -140, 0);
    await expect.poll(scrolled).toBeGreaterThan(before);
    await app.expectCount(1019);
    await app.expectNoSidewaysScroll();
    await app.button("Examples").click();
    await app.button(/Disc/).tap();
    await expect(page.locator(".zoomed")).toHaveCount(0);
  });
});
