import { expect, test } from "./support/app.js";
import { dataTable, fullBoard, namedBoard } from "./support/site.js";

const known = Object.fromEntries(dataTable("counts.tsv").map((row) => [row[0], row[2].split(" ")]));

test("k changes by stepper, keys, typing and a bar", async ({ app, page }) => {
  await app.open();
  await app.expectCount(197);
  await app.button("Rooks (k): one more").click();
  await app.expectCount(139);
  await app.k.press("ArrowUp");
  await app.expectCount(20);
  await app.k.fill("0");
  await app.expectCount(1);
  await page.getByRole("radio", { name: "k = 2: 94" }).click();
  await expect(app.k).toHaveValue("2");
  await app.press("ArrowLeft");
  await app.expectCount(17);
});

test("no count is shown for a k that is not a number", async ({ app }) => {
  await app.open();
  for (const typed of ["", "-1", "2.5", "two"]) {
    await app.k.fill(typed);
    await expect(app.count).toHaveAttribute("aria-busy", "true");
    await expect(app.notice).toContainText("whole number");
  }
  await app.k.blur();
  await expect(app.k).toHaveValue("3");
  await app.expectCount(197);
});

test("a count of 0 says how many rooks fit", async ({ app, page }) => {
  await app.open("board=111-100-100&k=70");
  await app.expectCount(0);
  await expect(page.getByText("At most 2 rooks fit")).toBeVisible();
  await app.button("Use k = 2").click();
  await app.expectCount(4);
});

for (const name of [
  "full-8",
  "staircase-9",
  "bishops-7",
  "rectangle-3x6",
  "random-8",
  "random-12",
  "random-16",
  "full-64",
  "band-64",
]) {
  test(`every count of ${name} is the known one`, async ({ app, page }) => {
    await app.open(`board=${namedBoard(name)}&k=3`);
    await app.expectCount(known[name][3]);
    await (await app.chartTool("Table")).click();
    await expect(page.locator("tbody td")).toHaveText(
      known[name].map((count) => BigInt(count).toLocaleString("en")),
    );
  });
}

test("the count and the polynomial are copied, and the table is saved", async ({ app }) => {
  await app.open(`board=${fullBoard(8)}&k=8`);
  await app.button("Copy the count").click();
  await app.expectCopied("40320");
  await app.open("board=11-11");
  await (await app.chartTool("Export")).click();
  await app.button("Copy the rook polynomial").click();
  await app.expectCopied("1 + 4*x + 2*x^2");
  await (await app.chartTool("Export")).click();
  expect(await app.download(app.button("Download as CSV"))).toBe("k,count\n0,1\n1,4\n2,2\n");
});

test("a small board is never pending, even for a moment", async ({ app, page }) => {
  await app.open(`board=${fullBoard(12)}&k=12`);
  await app.count.evaluate((count) => {
    new MutationObserver(() => (window.flickered = true)).observe(count, {
      attributeFilter: ["aria-busy"],
    });
  });
  await app.cell(1, 1).click();
  await app.expectCount(479001600 - 39916800);
  expect(await page.evaluate(() => window.flickered)).toBeUndefined();
});

test("a late answer for an earlier board is never shown", async ({ app, page }) => {
  // Holds the worker's answers, then hands them over newest first.
  await page.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (type, listener) {
      listen.call(
        this,
        type,
        (event) => window.held?.unshift(() => listener(event)) ?? listener(event),
      );
    };
  });
  await app.open(`board=${namedBoard("random-16")}&k=1`);
  await app.expectCount(114);
  await app.button("Hide").click();
  await page.evaluate(() => (window.held = []));
  for (const tool of ["Invert", "Fill"]) {
    const before = await page.evaluate(() => window.held.length);
    await app.choose(tool);
    await page.waitForFunction((before) => window.held.length > before, before);
    await expect(app.count).toHaveAttribute("aria-busy", "true");
    await expect(app.count).not.toHaveText(/\d/);
  }
  await page.evaluate(() => {
    const held = window.held;
    window.held = undefined;
    held.forEach((deliver) => deliver());
  });
  await app.expectCount(256);
});

test("a board that is too hard says what would work", async ({ app }) => {
  await app.open(`board=${namedBoard("random-64")}&k=30`);
  await expect(app.notice).toContainText("would work");
  await expect(app.count).toHaveAttribute("aria-busy", "true");
  await expect(app.placements).toHaveCount(6);
  await app.k.fill("2");
  await app.expectCount(known["random-64"][0]);
});

test("counting goes on when the worker cannot load", async ({ app, page }) => {
  app.expectedErrors = /Failed to fetch|ERR_FAILED/;
  await page.context().route("**/worker_bg.wasm", (route) => route.abort());
  await app.open(`board=${namedBoard("random-16")}&k=16`);
  await app.expectCount(known["random-16"][16]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a count of any length fits its box, at any width", async ({ app, page }) => {
  await app.open(`board=${fullBoard(64)}&k=0`);
  await app.button("Hide").click();
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 720 });
    for (let k = 0; k <= 57; k += k < 16 ? 1 : 3) {
      await app.k.fill(`${k}`);
      await app.expectCount(known["full-64"][k]);
      const excess = await app.count.evaluate(
        (count) => count.offsetHeight - count.parentElement.offsetHeight,
      );
      expect(excess, `k = ${k} at ${width} px`).toBeLessThanOrEqual(1);
    }
  }
});
