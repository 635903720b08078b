// Rookery beside other ways to get the same answers. A differing answer ends the run.
import assert from "node:assert/strict";
import { dataFile } from "../tests/browser/support/site.js";
import { PEER_LIMIT_S, browser, native, peer } from "./counters.js";
import { drawn, judgeInput, seeded, time } from "./support.js";

const named = (name) => dataFile(`boards/${name}.txt`).trim();

function shuffled(board) {
  const [random, rows] = [seeded(), board.split("\n")];
  const order = () =>
    rows
      .map((_, index) => [random(), index])
      .sort(([a], [b]) => a - b)
      .map(([, index]) => index);
  const [down, across] = [order(), order()];
  return drawn(rows.length, (row, column) => rows[down[row]][across[column]] === "#");
}

/** `other` is the same for both of Rookery's results, unless `otherInPage` is given. */
function row(work, beside, other, ours, inPage, otherInPage = other) {
  const versus = (result, other) => {
    if (!result) return "";
    // That is as fine as the browser's clock goes.
    if (result.ms === 0) return "under 0.1 ms";
    if (!other) return time(result.ms);
    const ratio = other.ms / result.ms;
    return `${time(result.ms)} (${Number(ratio.toPrecision(ratio < 10 ? 2 : 3)).toLocaleString("en")}×)`;
  };
  if (inPage) assert.equal(inPage.answer, ours.answer, work);
  // FLINT gives only the last count.
  if (other)
    assert.equal(
      other.answer,
      beside === "FLINT" ? ours.answer.split(" ").at(-1) : ours.answer,
      work,
    );
  return {
    Work: work,
    Beside: beside,
    "Its time": other
      ? [...new Set([other, otherInPage])].map((result) => time(result.ms)).join("; ")
      : `over ${PEER_LIMIT_S} s`,
    Native: versus(ours, other),
    Browser: versus(inPage, otherInPage),
    "Edit to counts": inPage ? time(inPage.shown) : "",
  };
}

export async function* peers(withPage) {
  const cases = judgeInput(500);
  yield row("500 nearly full 8 × 8", "Plain search", native("plain", cases), native("one", cases));

  const beside = async (work, name, board) =>
    row(
      work,
      name,
      peer(name === "FLINT" ? "flint" : "sage", board),
      native("all", board),
      await browser(withPage, board),
    );
  yield await beside("random-16", "SageMath", named("random-16"));
  for (const name of ["random-24", "random-26"]) yield await beside(name, "FLINT", named(name));

  const board = named("random-26");
  // The two take turns, so that a busy spell on the machine does not fall on one alone.
  const turns = [1, 2, 1, 2].map((threads) => native("all", board, threads));
  const [one, two] = [0, 1].map((turn) =>
    turns[turn].ms < turns[turn + 2].ms ? turns[turn] : turns[turn + 2],
  );
  const inPage = [await browser(withPage, board, 2), await browser(withPage, board, 1)];
  yield row("random-26, two cores", "One core", one, two, ...inPage);

  yield await beside("Full 64", "SageMath", named("full-64"));
  for (const [name, board] of [
    ["Band 64", named("band-64")],
    ["Staircase 64", drawn(64, (row, column) => column <= row)],
    ["Ménage 64", drawn(64, (row, column) => (column - row + 64) % 64 > 1)],
    ["Bishops on 17 × 17", named("bishops-17")],
    ["Dominoes on 8 × 8", named("dominoes-8")],
  ]) {
    yield await beside(name, "SageMath", board);
    yield await beside(`${name}, shuffled`, "SageMath", shuffled(board));
  }
}
