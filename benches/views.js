// Opening the page, and the waits in the Debug view and the Bug lab.
import { fullBoard } from "../tests/browser/support/site.js";
import { judgeInput, median, time } from "./support.js";

const RUNS = 5;

/** Does `act` in the page, and times the wait until `selector` holds `text`, and its longest frame. */
function timed(page, act, selector, text) {
  return page.evaluate(
    async ([act, selector, text]) => {
      const start = performance.now();
      let [last, longest] = [start, 0];
      if (act.link) location.hash = act.link;
      else {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", act.paste);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }
      // One more frame follows the news, since laying it out takes time too.
      for (
        let shown = 0;
        shown < 2;
        shown += !!document.querySelector(selector)?.textContent.includes(text)
      ) {
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, -last + (last = performance.now()));
      }
      return [last - start, longest];
    },
    [act, selector, text],
  );
}

/** The time from the request for the page until its largest part was painted. */
async function opening(page) {
  await page.waitForTimeout(500);
  return page.evaluate(async () => {
    const paints = await new Promise((resolve) =>
      new PerformanceObserver(resolve).observe({
        type: "largest-contentful-paint",
        buffered: true,
      }),
    );
    return [paints.getEntries().at(-1).startTime];
  });
}

export async function* views(withPage) {
  const cases = [
    ["Loading the page from loopback, to its largest paint", "", opening],
    [
      "Answering 10,000 pasted 8 × 8 cases",
      "view=judge",
      (page) => timed(page, { paste: judgeInput(10_000) }, ".judge-output", "10,000 answers"),
    ],
    [
      "Reaching the work budget of `ordered`",
      "view=bugs&bug=ordered",
      async (page) => {
        await page.click(".predict button");
        const link = `board=${fullBoard(12)}&k=12&view=bugs&bug=ordered`;
        return timed(page, { link }, ".verdict", "work budget");
      },
    ],
    [
      "Showing a new `build` puzzle at level 3",
      "view=puzzles",
      (page) => timed(page, { link: "view=puzzles&puzzle=build&level=3" }, ".brief", "3 changes"),
    ],
  ];
  for (const [What, link, measure] of cases) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await withPage(link, measure));
    const column = (index) => (runs[0][index] ? time(median(runs.map((run) => run[index]))) : "");
    yield { What, Time: column(0), "Longest frame": column(1) };
  }
}
