// The Code view: starting each language, and the wait for each button beside `rookery check`.
import { dataFile, fullBoard } from "../tests/browser/support/site.js";
import { timedCheck } from "./check.js";
import { median, time } from "./support.js";

const PROGRAMS = [
  "right-programs/plain.c",
  "right-programs/global-named-count.cpp",
  "one-line-bugs/no-undo.cpp",
  "right-programs/plain.py",
];
const EDITS = 3;

/**
 * From a press of the `button` until the page has the `result`, which are test ids. Also the
 * longest that the page went without a turn.
 */
async function press([button, result]) {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const start = performance.now();
  let longest = 0;
  find(button).click();
  do {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 10));
    longest = Math.max(longest, performance.now() - before);
  } while (!find(result));
  return { ms: performance.now() - start, longest };
}

export async function* workbench(withPage) {
  for (const path of PROGRAMS) {
    yield await withPage(`board=${fullBoard(8)}&k=8&view=code`, async (page) => {
      const checks = [];
      for (let edit = 0; edit <= EDITS; edit++) {
        await page.getByRole("textbox", { name: "Your program" }).press("ControlOrMeta+a");
        await page.keyboard.insertText(dataFile(path) + "\n".repeat(edit));
        checks.push(await page.evaluate(press, ["code-check", "verdict"]));
        await page.getByText("Check tries 250 boards").waitFor({ timeout: 120_000 });
      }
      const watch = await page.evaluate(press, ["code-watch", "narration"]);
      const inPage = median(checks.slice(1).map(({ ms }) => ms));
      const command = median(
        [1, 2, 3].map(() => timedCheck(`tests/data/${path}`, ["--verdict-only"]).ms),
      );
      return {
        Program: path.split("/")[1],
        "First check": time(checks[0].ms),
        "After an edit": time(inPage),
        Command: time(command),
        Ratio: (inPage / command).toFixed(1),
        "250,000 steps": time(watch.ms),
        "Longest pause": time(Math.max(...[...checks, watch].map(({ longest }) => longest))),
      };
    });
  }
}
