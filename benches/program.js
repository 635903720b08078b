// The program's time and peak memory on many cases and on the hungriest boards. Memory is read on Linux only.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { dataFile } from "../tests/browser/support/site.js";
import { PROGRAM, judgeInput, time } from "./support.js";

export async function* program() {
  const random = dataFile("boards/random-64.txt");
  const many = (cases) => [
    `${cases.toLocaleString("en")} nearly full 8 × 8`,
    judgeInput(cases),
    cases,
  ];
  for (const [name, text, cases] of [
    ...[500, 50_000, 500_000].map(many),
    ["random-64, k = 5 (sweep)", `64 5\n${random}`, 1],
    [
      "Its first 25 columns, k = 20 (dense)",
      `64 20\n${random.replace(/.{39}$/gm, ".".repeat(39))}`,
      1,
    ],
  ]) {
    // Without the end marker the program stays alive, so its memory can be read.
    const input = text.replace("-1 -1\n", "");
    const start = performance.now();
    const child = spawn(PROGRAM);
    child.stdin.write(input);
    let answers = 0;
    for await (const line of createInterface(child.stdout)) {
      if (/^\d+$/.test(line) && ++answers === cases) break;
    }
    const elapsed = performance.now() - start;
    const status = `/proc/${child.pid}/status`;
    const peak = existsSync(status) && /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))[1];
    child.stdin.end();
    if (answers !== cases) throw new Error(`${answers} answers to ${cases} cases`);
    yield {
      Input: name,
      Time: time(elapsed),
      "Peak memory": peak ? `${(peak / 1024).toFixed(1)} MiB` : "not measured",
    };
  }
}
