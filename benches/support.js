export const PROGRAM = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/rookery`;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => percentile(values, 0.5);

export const time = (ms) =>
  ms >= 1000 ? `${(ms / 1000).toPrecision(3)} s` : `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms`;

/** Numbers from 0 to 1, the same on each run. */
export function seeded() {
  let state = 1321;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Rows of # and ., one a line. */
export const drawn = (side, isTile) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (isTile(row, column) ? "#" : ".")).join(""),
  ).join("\n");

/** Judge input of nearly full 8 × 8 boards with every k. */
export function judgeInput(cases) {
  const random = seeded();
  const row = () => Array.from({ length: 8 }, () => (random() < 0.95 ? "#" : ".")).join("");
  const one = (_, index) => `8 ${1 + (index % 8)}\n${Array.from({ length: 8 }, row).join("\n")}\n`;
  return `${Array.from({ length: cases }, one).join("")}-1 -1\n`;
}
