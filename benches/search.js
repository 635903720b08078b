// Preparing a search, and then jumping to steps all over it.
import { fullBoard } from "../tests/browser/support/site.js";
import { median, time } from "./support.js";

/** Opens `link`, and times the wait for its search and for all of the comparison. */
async function prepare(link) {
  const frame = () => new Promise(requestAnimationFrame);
  let longestGap = 0;
  const until = async (isReady) => {
    while (!isReady()) {
      const before = performance.now();
      await frame();
      longestGap = Math.max(longestGap, performance.now() - before);
    }
    return performance.now() - start;
  };
  const start = performance.now();
  location.hash = link;
  const first = await until(() => document.querySelector("[data-testid=calls]"));
  const all = await until(() => !document.querySelector(".comparison[aria-busy=true]"));
  return { first, all, longestGap };
}

/** Times each move of the scrubber until the page is updated, and until that frame is painted. */
async function jump() {
  const scrubber = document.querySelector(".scrubber");
  const times = [];
  for (let index = 1; index <= 100; index++) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    scrubber.value = (index * 6181) % scrubber.max;
    scrubber.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise(queueMicrotask);
    const reached = performance.now() - start;
    const channel = new MessageChannel();
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
    times.push({ reached, painted: performance.now() - start });
  }
  return times;
}

const spread = (times) => `${time(median(times))}, at worst ${time(Math.max(...times))}`;

export async function* search(withPage) {
  const rooks = `board=${fullBoard(12)}&k=12`;
  const queens = (n) => `board=${fullBoard(n)}&k=${n}&piece=queen`;
  for (const [Program, setup, program] of [
    ["skip", rooks, "skip"],
    ["skip, memoised", rooks, "skip&memo=1"],
    ["next", rooks, "next"],
    ["next, memoised", rooks, "next&memo=1"],
    ["10 queens, skip", queens(10), "skip"],
    ["10 queens, next", queens(10), "next"],
    ["13 queens, skip, pruned", queens(13), "skip&prune=1"],
    ["12 queens, look ahead", queens(12), "skip&strategy=lookahead"],
    ["12 queens, fewest first", queens(12), "skip&strategy=fewest"],
    ["30 queens, fewest first, to the first", queens(30), "skip&strategy=fewest&first=1"],
  ]) {
    yield await withPage(setup, async (page) => {
      await page.getByTestId("placement").first().waitFor();
      await page.locator(".figure .pending").waitFor({ state: "detached" });
      const { first, all, longestGap } = await page.evaluate(
        prepare,
        `view=search&program=${program}`,
      );
      const times = await page.evaluate(jump);
      return {
        Program,
        Calls: await page.getByTestId("calls").textContent(),
        Prepared: time(first),
        "With comparison": time(all),
        "Longest frame meanwhile": time(longestGap),
        "Step reached": spread(times.map((sample) => sample.reached)),
        "And painted": spread(times.map((sample) => sample.painted)),
      };
    });
  }
}
