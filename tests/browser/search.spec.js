import { PHONE, expect, test } from "./support/app.js";
import { dataTable, fullBoard, linkBoard } from "./support/site.js";

const TINY = "board=100-011-001&k=2&view=search";

const narration = (page) => page.getByTestId("narration");
const stepField = (page) => page.getByLabel("Go to step");
const expectStep = (page, step) => expect(stepField(page)).toHaveValue(step.toLocaleString("en"));
const expectFound = (page, found) => expect(page.getByTestId("found")).toHaveText(found);
const runningLine = (page) => page.locator(".listing [aria-current]");

test("the mouse steps through, and every picture agrees", async ({ app, page }) => {
  await app.open("board=10-11&k=2");
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(narration(page)).toContainText("Start.");
  await expect(page.getByTestId("step-back")).toBeDisabled();
  for (let step = 0; step < 3; step++) await page.getByTestId("step-forward").click();
  await expect(narration(page)).toHaveText(
    "Blocked. Row 1, column 0 is a tile, but the rook in row 0 holds column 0.",
  );
  await app.expectBoard("R./##");
  await expect(page.locator(".blocked").getByTestId("cell-2-1")).toBeVisible();
  await expect(page.locator(".cells .attacked")).toHaveCount(1);
  await expect(page.locator(".used")).toHaveText("10");
  await expect(runningLine(page)).toContainText("not used[col]");
  await expect(page.locator(".call-stack td:last-child")).toHaveText(["column 1", "the skip"]);
  await expect(page.locator(".node.running")).toHaveCount(2);

  await app.choose("Next placement");
  await app.expectBoard("R./#R");
  await expectFound(page, "1");
  await expect(app.placements).toHaveCount(1);
  await app.choose("Out");
  await expect(narration(page)).toContainText("Return.");
  await app.choose("Over");
  await expect(runningLine(page)).toHaveText("used[col] = False");
  await page.getByTestId("step-back").click();
  await expect(page).toHaveURL(/view=search&step=7$/);
  await app.choose("End");
  await expect(narration(page)).toContainText("Done.");
  await app.placements.click();
  await expectStep(page, 6);
  await app.choose("Start");
  await expectFound(page, "0");
});

test("the keyboard and a presenter do the same", async ({ app, page }) => {
  await app.open(TINY);
  await expect(page.locator(".node")).toHaveCount(1);
  for (const [keys, step] of [
    [["ArrowRight", "PageDown", "PageDown", "PageUp"], 2],
    [["ArrowLeft", "o"], 25],
    [["Home", "n"], 5],
    [["u", "u"], 25],
    [["g", "1", "2", "Enter", "ArrowRight"], 13],
  ]) {
    await app.press(...keys);
    await expectStep(page, step);
  }
  await app.k.focus();
  await app.press("PageDown");
  await expectStep(page, 14);
  await app.cell(1, 1).focus();
  await app.press("ArrowRight");
  await expectStep(page, 14);
  await app.button("Play").focus();
  await app.press("End");
  await expect(page).toHaveURL(/step=end$/);
});

test("no key is lost when drawing is slower than typing", async ({ app, page }) => {
  await app.open(`board=${fullBoard(12)}&k=12&view=search`);
  await expect(page.locator(".node.running")).toHaveCount(1);
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await Promise.all(Array.from({ length: 10 }, () => page.keyboard.press("PageDown")));
  await expectStep(page, 10);
});

test("a key counts from the moment that the player is drawn", async ({ app, page }) => {
  await page.addInitScript(() => {
    // Every render seems slow, so Yew takes a break before it runs the effects.
    let now = Date.now();
    Date.now = () => (now += 20);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".player")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageUp", bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open(`${TINY}&step=14`);
  await expectStep(page, 13);
});

test("the end of the full 12 × 12 is a link away, and so is any step", async ({ app, page }) => {
  await app.open(`board=${fullBoard(12)}&k=12&view=search&step=end`);
  await expectFound(page, "479,001,600");
  await app.press("PageUp");
  await expect(narration(page)).toContainText("Return.");
  await stepField(page).fill("123,456,789,012");
  await app.press("Enter");
  const sentence = await narration(page).textContent();
  await page.reload();
  await expectStep(page, 123456789012);
  await expect(narration(page)).toHaveText(sentence);
  expect(await page.locator(".node").count()).toBeLessThan(120);
  const svg = await app.download(await app.reach("Save as SVG"));
  expect(svg.match(/class="node [^"]*running/g).length).toBe(
    await page.locator(".call-stack tbody tr").count(),
  );
  await stepField(page).fill("999,999,999,999,999");
  await app.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 0 to");
});

test("the page shows every known number of calls", async ({ app, page }) => {
  await app.open();
  for (const [board, k, program, prune, memo, answer, calls] of dataTable("calls.tsv")) {
    const link = `board=${linkBoard(board)}&k=${k}&view=search&program=${program}&prune=${prune}&memo=${memo}&step=end`;
    await page.evaluate((link) => (location.hash = link), link);
    await expect(page.getByTestId("calls")).toHaveText(Number(calls).toLocaleString("en"));
    await expectFound(page, Number(answer).toLocaleString("en"));
    if (!(await page.getByLabel("Program", { exact: true }).count()))
      await app.button("More").click();
    await expect(page.getByLabel("Program", { exact: true })).toHaveValue(program);
  }
});

test("the strategy and the shape change the search, the code, the comparison and the link", async ({
  app,
  page,
}) => {
  await app.open(`board=${fullBoard(4)}&k=4&view=search&step=9`);
  await expect(page.locator(".comparison b")).toHaveText(["309", "106"]);
  await page.getByLabel("Strategy").selectOption("prune");
  await expectStep(page, 0);
  await app.press("ArrowRight");
  await expectStep(page, 1);
  await expect(page.locator(".listing")).toContainText("n - row < k - placed");
  await page.getByLabel("Strategy").selectOption("prune-and-memo");
  await expect(page.locator(".comparison b")).toHaveText(["48", "309"]);
  await app.button("More").click();
  await page.getByLabel("Program", { exact: true }).selectOption("next");
  await expect(page.getByTestId("calls")).toHaveText("81");
  await expect(page).toHaveURL(/program=next&prune=1&memo=1$/);
  await app.press("Escape");
  await page.getByLabel("Language").selectOption("C++");
  for (const view of ["Count", "Watch"]) await page.getByRole("link", { name: view }).click();
  await app.choose("Copy the whole program, ready for the judge");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/memo\.count[^]*int i = row[^]*int main/);
});

test("editing the board or k starts a new search", async ({ app, page }) => {
  await app.open(`${TINY}&step=5`);
  await app.cell(3, 3).click();
  await expectStep(page, 0);
  await app.press("Control+z");
  await expectStep(page, 5);
  await app.press("Control+y");
  await app.k.fill("1");
  await app.choose("End");
  await expectFound(page, "3");
});

test("it plays only when asked, and stops at the end or an edit", async ({ app, page }) => {
  await page.clock.install();
  await app.open(TINY);
  await page.clock.pauseAt(Date.now() + 600_000);
  await expectStep(page, 0);
  await app.press("-", "p");
  await expect(narration(page)).toHaveAttribute("aria-live", "off");
  await page.clock.runFor(3100);
  await expectStep(page, 3);
  await page.locator(".call-stack tbody tr").last().click();
  await page.clock.runFor(3100);
  await expectStep(page, 0);
  await app.press("p");
  await app.cell(1, 2).click();
  await page.clock.runFor(3000);
  await expectStep(page, 0);
  await app.button("More ways to move").click();
  await page.getByLabel(/^Speed/).press("End");
  await app.button("Play").click();
  await page.clock.runFor(3000);
  await expect(narration(page)).toContainText("Done.");
  await expect(app.button("Play")).toBeVisible();
});

test("play goes on after a step and Play that come before one redraw", async ({ app, page }) => {
  await app.open("view=search");
  await app.button("Play").click();
  await expect(app.button("Pause")).toBeVisible();
  await page.evaluate(() => {
    for (const key of ["n", "p"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  const step = () =>
    page.getByRole("textbox", { name: "Go to step (G)" }).inputValue().then(Number);
  const before = await step();
  await expect.poll(step).toBeGreaterThan(before + 1);
});

test("the scrubber reaches both ends", async ({ app, page }) => {
  await app.open(`board=${fullBoard(8)}&k=8&view=search`);
  const scrubber = page.getByLabel("Position in the search");
  const { width } = await scrubber.boundingBox();
  await scrubber.click({ position: { x: width - 1, y: 8 } });
  await expectFound(page, "40,320");
  await scrubber.click({ position: { x: 1, y: 8 } });
  await expectStep(page, 0);
});

test("the tree is clicked, dragged, zoomed, folded and saved", async ({ app, page }) => {
  await app.open(TINY);
  await app.flip("Show what is still to come");
  await expect(page.locator(".node")).toHaveCount(16);
  await page.locator(".node.success").nth(2).click();
  await expect(narration(page)).toContainText("Found!");
  await expectFound(page, "3");

  const root = page.locator(".node").first();
  const before = await root.boundingBox();
  await root.hover();
  await page.mouse.down();
  await page.mouse.move(before.x + 80, before.y + 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await root.boundingBox()).x).toBeGreaterThan(before.x + 40);
  await expectFound(page, "3");
  await app.choose("Zoom in");
  await expect
    .poll(async () => (await root.boundingBox()).width)
    .toBeGreaterThan(before.width * 1.2);

  const svg = await app.download(await app.reach("Save as SVG"));
  await app.flip("Draw every call");
  await expect(page.locator(".node.folded")).not.toHaveCount(0);
  const parsed = await page.evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [".node", "parsererror", "rect:not([fill])"].map(
      (selector) => file.querySelectorAll(selector).length,
    );
  }, svg);
  expect(parsed).toEqual([16, 0, 0]);
});

test("a placement leads to the step that finds it, and Back returns", async ({ app, page }) => {
  await app.open("view=search&program=skip-first&memo=1");
  await page.getByRole("link", { name: "Count" }).click();
  await app.placements.nth(7).click();
  const placement = await app.drawing(true);
  await app.button("Watch the search find it").click();
  await expect(narration(page)).toContainText("Found!");
  await app.expectBoard(placement);
  await expect(page).toHaveURL(/program=skip-first&step=\d+$/);
  await page.goBack();
  await app.expectCount(197);
});

test("a large board and a step past the end get a message and a way on", async ({ app, page }) => {
  await app.open(`board=${fullBoard(13)}&k=1&view=search`);
  await expect(app.notice).toContainText("12 × 12");
  await app.button(/^Keep its top left/).click();
  await expect(page.getByTestId("calls")).toHaveText("157");
  await app.open(`${TINY}&step=5000`);
  await expect(app.notice).toContainText("ends before");
  await expectFound(page, "4");
});

test("board, sentence and controls fit a projector, with panels or without", async ({
  app,
  page,
}) => {
  await app.open(`board=${fullBoard(12)}&k=9&view=search&step=9999999999`);
  const expectFit = async () => {
    for (const part of [".board", ".narration", ".controls", ".timeline"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  };
  await expectFit();
  await app.button("More").click();
  for (const box of await page.locator(".menu-panel input").all()) await box.uncheck();
  await expect(page.locator(".tree, .code, .call-stack, .found-so-far, .comparison")).toHaveCount(
    0,
  );
  await expectFit();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("on its side, the board stays beside the buttons", async ({ app, page }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    await app.open(TINY);
    await page.getByTestId("step-forward").tap();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await app.expectNoSidewaysScroll();
  });

  test("the board and the buttons are on screen together", async ({ app, page }) => {
    await app.open(`board=${fullBoard(8)}&k=8&view=search&step=4000`);
    await page.getByTestId("step-forward").tap();
    await expectStep(page, 4001);
    for (const part of [".board", ".narration"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await app.expectNoSidewaysScroll();
    await page.locator(".tree").evaluate((tree) => tree.scrollIntoView());
    await page.locator(".node.running").last().tap();
    await expect(narration(page)).toContainText("Call.");
  });
});
