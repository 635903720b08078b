// From a click on a cell to the end of the first frame that is drawn after it.
import { fullBoard, namedBoard } from "../tests/browser/support/site.js";
import { median, percentile, time } from "./support.js";

const CLICKS = 60;

/** Leaves out the idle wait for the next frame, which depends only on when the click fell. */
function watchClicks() {
  const count = document.querySelector("[data-testid=count]");
  window.samples = [];
  const measure = (event) => {
    const shown = count.textContent;
    let handled;
    addEventListener("pointerdown", () => (handled = performance.now()), { once: true });
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      const isCounted = count.ariaBusy === "false" && count.textContent !== shown;
      const channel = new MessageChannel();
      channel.port1.onmessage = () =>
        window.samples.push({
          ms: handled - event.timeStamp + performance.now() - frameStart,
          isCounted,
        });
      channel.port2.postMessage(null);
    });
  };
  addEventListener("pointerdown", measure, true);
}

export async function* clicks(withPage) {
  for (const [name, board, side] of [
    ["Full 8 × 8", fullBoard(8), 8],
    ["Random 12 × 12", namedBoard("random-12"), 12],
    ["Full 12 × 12", fullBoard(12), 12],
  ]) {
    const samples = await withPage(`board=${board}&k=${side - 2}`, async (page) => {
      await page.evaluate(watchClicks);
      for (let click = 0; click < CLICKS; click++) {
        const cell = `cell-${1 + ((click >> 1) % side)}-${1 + ((5 * (click >> 1)) % side)}`;
        await page.getByTestId(cell).click({ delay: 50 });
        await page.waitForFunction((click) => window.samples.length > click, click);
      }
      return page.evaluate(() => window.samples);
    });
    const times = samples.map((sample) => sample.ms);
    yield {
      Board: name,
      Median: time(median(times)),
      "95th percentile": time(percentile(times, 0.95)),
      "New count in the first frame": `${samples.filter((sample) => sample.isCounted).length} of ${CLICKS}`,
    };
  }
}
