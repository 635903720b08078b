import axe from "axe-core";
import { expect, test } from "./support/app.js";
import { dataTable, namedBoard } from "./support/site.js";

const counts = dataTable("counts.tsv")
  .find(([name]) => name === "random-16")[2]
  .split(" ");
const LINK = `board=${namedBoard("random-16")}&k=9`;

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
    window.started = [];
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        window.started.push(this);
      }
    };
  });
});

const started = (page) => page.evaluate(() => window.started.length);
const stallDownloads = (page) => page.context().route("**/worker_bg.wasm", () => {});
const hide = (page, value) =>
  page.evaluate(
    (value) => Object.defineProperty(document, "hidden", { value, configurable: true }),
    value,
  );

test("the page counts by itself when the download stalls twice", async ({ app, page }) => {
  await stallDownloads(page);
  await app.open(LINK);
  await expect.poll(() => started(page)).toBe(1);
  await page.clock.runFor(18_000);
  await app.expectCount(counts[9]);
  await expect(app.placements).toHaveCount(6);
  await app.k.fill("1");
  await app.choose("Invert");
  await app.expectCount(256 - 114);
  expect(await started(page)).toBe(2);
});

test("a worker that ends with no error is replaced", async ({ app, page }) => {
  await app.open(`board=${namedBoard("random-16")}&k=1`);
  await app.expectCount(114);
  await page.evaluate(() => window.started[0].terminate());
  await app.choose("Invert");
  await page.clock.runFor(7000);
  await app.expectCount(256 - 114);
  expect(await started(page)).toBe(2);
});

test("neither sleep nor a hidden tab is taken for a dead worker", async ({ app, page }) => {
  await stallDownloads(page);
  await app.open(LINK);
  await expect.poll(() => started(page)).toBe(1);
  await page.clock.fastForward("08:00:00");
  await hide(page, true);
  await page.clock.runFor(60_000);
  expect(await started(page)).toBe(1);
  await hide(page, false);
  await page.clock.runFor(7000);
  expect(await started(page)).toBe(2);
});

test("every wait can be cancelled, though no progress is reported", async ({ app, page }) => {
  const cancelIn = (part) => page.locator(part).getByRole("button", { name: "Cancel" });
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
      if (window.isHeard) post.call(this, order);
    };
  });
  await app.open(LINK);
  // That keeps the worker from being replaced.
  await hide(page, true);
  await page.getByLabel("Heat map").check();
  await expect(app.button("Cancel")).toHaveCount(3);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);

  await cancelIn(".editor").click();
  await expect(page.getByLabel("Heat map")).not.toBeChecked();
  await cancelIn(".gallery").click();
  await expect(app.button("Show")).toBeVisible();
  await cancelIn(".how").click();
  await expect(app.count).toHaveText("Not counted");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.evaluate(() => (window.isHeard = true));
  await app.button("Count it").click();
  await app.expectCount(counts[9]);
});
