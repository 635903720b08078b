// The known counts that are too slow for the tests, and the limits of the dense method.
import assert from "node:assert/strict";
import { dataFile, dataTable } from "../tests/browser/support/site.js";
import { native } from "./counters.js";
import { drawn, seeded, time } from "./support.js";

export function* known() {
  for (const [name, k, count, source] of dataTable("counts.tsv")) {
    if (name === "prime-pairs-28" || name === "random-26") {
      const { ms, answer } = native("all", dataFile(`boards/${name}.txt`), 2);
      assert.equal(answer.split(" ")[k], count, name);
      yield {
        Board: name,
        "All k, on two cores": time(ms),
        "Checked against": `${source}, at k = ${k}`,
      };
    }
  }
  const random = seeded();
  const board = drawn(32, () => random() < 0.5);
  const { ms, answer } = native("all", board, 2);
  assert.equal(answer.split(" ")[5], native("one", `32 5\n${board}`).answer);
  yield {
    Board: "Random 32 × 32",
    "All k, on two cores": time(ms),
    "Checked against": "The sweep, at k = 5",
  };
}
