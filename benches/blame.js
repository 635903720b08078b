// How often the wrong line is found, and how long that takes, in the command and in the page.
import { readdirSync } from "node:fs";
import { dataFile, dataTable } from "../tests/browser/support/site.js";
import { timedCheck } from "./check.js";
import { median, percentile, time } from "./support.js";

const IN_PAGE = ["no-undo.cpp", "wrong-next-row.c", "board-too-small.cpp", "undo-outside-if.py"];

const kindOf = (name) => ({ two: "Two slips", right: "Right" })[name.split("-")[0]] ?? "One slip";

export async function* lines() {
  const results = dataTable("slips/expected.tsv").map(([name, lines]) => {
    const { reports, ms } = timedCheck(`tests/data/slips/${name}`);
    const [line] = reports[0].lines;
    return { name, line, isRight: lines.split(" ").includes(`${line}`), ms };
  });
  for (const Programs of ["One slip", "Two slips", "Right"]) {
    const some = results.filter(({ name }) => kindOf(name) === Programs);
    const times = some.map(({ ms }) => ms);
    yield {
      Programs,
      Number: some.length,
      "Right line": some.filter(({ isRight }) => isRight).length,
      "Wrong line": some.filter(({ line, isRight }) => line && !isRight).length,
      "Median time": time(median(times)),
      "Longest time": time(percentile(times, 1)),
    };
  }
}

async function write(page, path) {
  await page.getByRole("textbox", { name: "Your program" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(dataFile(path));
}

export async function* story(withPage) {
  yield* await withPage("view=code", async (page) => {
    const rows = [];
    for (const name of IN_PAGE) {
      await write(page, `one-line-bugs/${name}`);
      await page.getByTestId("code-check").click();
      await page.getByRole("button", { name: "Where: show the line" }).click({ timeout: 120_000 });
      const start = performance.now();
      await page.getByTestId("suspect-line").waitFor({ timeout: 120_000 });
      rows.push({ Program: name, "From the verdict to the line": time(performance.now() - start) });
    }
    return rows;
  });
}

/** Steps through each right program. The most rooks that it shows must be just the placements. */
export async function* rooks(withPage) {
  const PLACEMENTS = "1-1 2-2,1-1 2-3,1-1 3-3,2-2 3-3";
  yield await withPage("board=100-011-001&k=2&view=code", async (page) => {
    const seen = { Programs: 0, "True rooks": 0, "None drawn": [], "Other rooks": [] };
    for (const name of readdirSync("tests/data/styles")) {
      await write(page, `styles/${name}`);
      await page.getByTestId("code-watch").click();
      await page.getByTestId("narration").waitFor({ timeout: 120_000 });
      const drawn = await page.evaluate(pairsOfRooks);
      seen.Programs++;
      if (drawn === PLACEMENTS) seen["True rooks"]++;
      else seen[drawn ? "Other rooks" : "None drawn"].push(name);
    }
    return seen;
  });
}

/** It runs in the page. */
async function pairsOfRooks() {
  const pairs = new Set();
  const step = () => document.querySelector("[data-testid=step-forward]");
  while (!step().hasAttribute("aria-disabled")) {
    step().click();
    await new Promise((resolve) => setTimeout(resolve));
    const cells = [...document.querySelectorAll("[data-piece=true]")];
    if (cells.length >= 2) pairs.add(cells.map((cell) => cell.dataset.testid.slice(5)).join(" "));
  }
  return [...pairs].sort().join();
}
