// The program's time and peak memory as the number of cases grows. Memory is read on Linux only.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { PROGRAM, judgeInput, time } from "./support.js";

export async function* program() {
  for (const cases of [500, 50_000, 500_000]) {
    // Without the end marker the program stays alive, so its memory can be read.
    const input = judgeInput(cases).replace("-1 -1\n", "");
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
      "Nearly full 8 × 8 cases": cases.toLocaleString("en"),
      Time: time(elapsed),
      "Peak memory": peak ? `${(peak / 1024).toFixed(1)} MiB` : "not measured",
    };
  }
}
