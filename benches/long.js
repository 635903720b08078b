// How the page behaves around counts that are long or out of reach.
import { linkBoard, namedBoard } from "../tests/browser/support/site.js";
import { drawn, median, seeded, time } from "./support.js";

const random = seeded();
const dense = drawn(28, () => random() < 0.5).split("\n");
/** 64 × 64, with a count of some seconds wherever its bottom right corner is painted. */
const SLOW = linkBoard(drawn(64, (row, column) => dense[row]?.[column] === "#"));

/** The main thread's long tasks during `act`. */
const longTasks = (act) => async (page) => {
  await page.waitForSelector("[data-testid=placement]");
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    window.longTasks = [];
    const note = (list) => window.longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await act(page);
  const tasks = await page.evaluate(() => window.longTasks);
  return tasks.length ? `${tasks.length}, the longest ${time(Math.max(...tasks))}` : "none";
};

/** Clicks 30 cells, some in quick succession and some after the count has got going. */
async function click(page) {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  for (let click = 0; click < 30; click++) {
    await page.mouse.click(x + width * random(), y + height * random(), { delay: 60 });
    await page.waitForTimeout(click % 3 ? 150 : 900);
  }
}

/** Drags across the board for 120 moves. */
async function paint(page) {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  for (const share of [0.7, 0.8, 0.9]) {
    await page.mouse.move(x + width * 0.6, y + height * share);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.98, y + height * share, { steps: 40 });
    await page.mouse.up();
    await page.waitForTimeout(500);
  }
}

/** Clicks Cancel, and times the wait until every worker has heard it and stopped. */
async function cancel(page) {
  const times = [];
  const listen = () =>
    addEventListener("message", () => (self.heard = performance.timeOrigin + performance.now()));
  // A busy worker does not answer the debugger, so the listeners go in during a first pause.
  await page.locator(".answer").getByRole("button", { name: "Cancel" }).click();
  await Promise.all(page.workers().map((worker) => worker.evaluate(listen)));
  for (let round = 0; round < 7; round++) {
    await page.getByRole("button", { name: "Count it" }).click();
    await page.waitForTimeout(700);
    const start = await page
      .locator(".answer")
      .getByRole("button", { name: "Cancel" })
      .evaluate((button) => {
        const start = performance.timeOrigin + performance.now();
        button.click();
        return start;
      });
    await page.waitForTimeout(300);
    const heard = await Promise.all(
      page.workers().map((worker) => worker.evaluate(() => self.heard)),
    );
    times.push(Math.max(...heard) - start);
  }
  return `${time(median(times))}, at worst ${time(Math.max(...times))}`;
}

/** Times the wait from a click on `control` until `selector` matches. */
const until = (control, selector) => async (page) => {
  await page.waitForTimeout(1000);
  const wait = async (control, selector) => {
    const start = performance.now();
    control.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - start;
  };
  return time(await (await control(page)).evaluate(wait, selector));
};

export async function* long(withPage) {
  const hard = `board=${namedBoard("random-64")}&k=40`;
  const invert = async (page) => {
    await page.getByRole("button", { name: "Board", exact: true }).click();
    return page.getByRole("button", { name: "Invert" });
  };
  const heat = (page) => page.getByLabel("Heat map");
  for (const [what, fragment, measure] of [
    ["Tasks over 50 ms while painting a random 64 × 64", hard, longTasks(paint)],
    ["The same, on a 64 × 64 whose count takes seconds", `board=${SLOW}&k=20`, longTasks(paint)],
    [
      "The same, clicking on a random 28 × 28 as it is counted",
      `board=${linkBoard(dense.join("/"))}&k=20`,
      longTasks(click),
    ],
    ["From Cancel until both workers stop", `board=${SLOW}&k=20`, cancel],
    ["From Invert on a random 64 × 64 to “too hard”", hard, until(invert, ".answer .notice")],
    ["From the same to its first placements", hard, until(invert, "[data-testid=placement]")],
    [
      "The heat map of random-16, k = 8",
      `board=${namedBoard("random-16")}&k=8`,
      until(heat, "[data-share]"),
    ],
  ]) {
    yield { What: what, Result: await withPage(fragment, measure) };
  }
}
