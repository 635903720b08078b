// Queens on sparse boards, beside two general solvers. A differing answer ends the run.
import assert from "node:assert/strict";
import { linkBoard } from "../tests/browser/support/site.js";
import { native, timed } from "./counters.js";
import { drawn, seeded, time } from "./support.js";

/** A side, the tiles that the published boards have at about that side, and how many to make. */
const SIZES = [
  [28, 189, 10],
  [40, 280, 10],
  [48, 342, 20],
  [56, 402, 4],
];
const SOLVER_LIMIT_MS = 20_000;

/** Random boards with a tile in each row and column, since the others are refuted at a glance. */
function* boards(side, tileCount, count) {
  const random = seeded();
  while (count > 0) {
    const tiles = new Set();
    while (tiles.size < tileCount) tiles.add(Math.floor(random() * side * side));
    const board = drawn(side, (row, column) => tiles.has(row * side + column));
    const rows = board.split("\n");
    const hasTiles = (row, index) => row.includes("#") && rows.some((row) => row[index] === "#");
    if (!rows.every(hasTiles)) continue;
    count--;
    yield board;
  }
}

/** Null if the solver runs out of time. */
const solve = (name, board) =>
  timed(`${process.env.SOLVERS}/bin/python`, ["benches/solvers.py", name], board, SOLVER_LIMIT_MS);

/** The time in one worker. The placements are hidden, since they would share it. */
function inBrowser(withPage, board, side) {
  const use = async (page) => {
    await page.getByRole("button", { name: "Hide", exact: true }).click();
    await page.getByTestId("k").fill(`${side}`);
    const how = page.locator("[data-microseconds]");
    await page.waitForSelector("[data-testid=count][aria-busy=false]", { timeout: 0 });
    const ms = (await how.getAttribute("data-microseconds")) / 1000;
    return { ms, answer: (await page.getByTestId("count").textContent()).replaceAll(",", "") };
  };
  return withPage(`board=${linkBoard(board)}&k=1&piece=queen`, use, 1);
}

function total(results) {
  const ms = results.reduce((sum, result) => sum + (result?.ms ?? SOLVER_LIMIT_MS), 0);
  return { ms, text: results.includes(null) ? `over ${time(ms)}` : time(ms) };
}

export async function* blocked(withPage) {
  for (const [side, tileCount, count] of SIZES) {
    const runs = [];
    for (const board of boards(side, tileCount, count)) {
      const ours = native("queens", `${side} ${side}\n${board}\n`);
      const page = await inBrowser(withPage, board, side);
      const solvers = [solve("cadical", board), solve("cp-sat", board)];
      assert.equal(page.answer, ours.answer);
      for (const solver of solvers.filter(Boolean))
        assert.equal(solver.answer === "1", ours.answer !== "0");
      runs.push([ours, page, ...solvers]);
    }
    const [ours, page, cadical, cpSat] = runs[0].map((_, at) => total(runs.map((run) => run[at])));
    yield {
      Boards: `${count} of side ${side}`,
      CaDiCaL: cadical.text,
      "CP-SAT": cpSat.text,
      Native: ours.text,
      "Share of the faster solver's": (ours.ms / Math.min(cadical.ms, cpSat.ms)).toFixed(3),
      Browser: page.text,
      "Times native": (page.ms / ours.ms).toFixed(2),
    };
  }
}
