// The time that `rookery check` takes, compiling included: for one program, and for a class.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { PROGRAM, median, time } from "./support.js";

const SAMPLES = [
  "right-programs/plain.c",
  "right-programs/global-named-count.cpp",
  "right-programs/everything-header.cpp",
  "right-programs/plain.java",
  "right-programs/plain.py",
  "one-line-bugs/no-undo.cpp",
  "one-line-bugs/board-too-small.cpp",
  "one-line-bugs/undo-outside-if.py",
  "wrong-programs/too-slow-all-orders-then-divide.py",
];
const RUNS = 3;

/** Runs `rookery check --json`, and gives its reports and the time that it took. */
export function timedCheck(path, flags = []) {
  const start = performance.now();
  const lines = spawnSync(PROGRAM, ["check", "--json", ...flags, path])
    .stdout.toString()
    .trim()
    .split("\n");
  return { reports: lines.map((line) => JSON.parse(line)), ms: performance.now() - start };
}

export async function* check() {
  for (const name of SAMPLES) {
    const runs = Array.from({ length: RUNS }, () =>
      timedCheck(`tests/data/${name}`, ["--verdict-only"]),
    );
    const ms = median(runs.map((run) => run.ms));
    yield { Program: name.split("/")[1], Symptom: runs[0].reports[0].symptom, Time: time(ms) };
  }
}

/** `count` paths, going round the programs in `folders` that are C++, or those that are not. */
function pick(count, folders, isCpp) {
  const all = folders.flatMap((folder) =>
    readdirSync(`tests/data/${folder}`).map((name) => `tests/data/${folder}/${name}`),
  );
  const fit = all.filter((path) => !path.endsWith(".tsv") && path.endsWith(".cpp") === isCpp);
  return Array.from({ length: count }, (_, index) => fit[index % fit.length]);
}

export async function* marking() {
  const [right, wrong] = [["right-programs"], ["wrong-programs", "one-line-bugs"]];
  const paths = [pick(64, right, true), pick(16, right, false), pick(32, wrong, true)].flat();
  // The last eight include the one that is too slow.
  paths.push(...pick(12, wrong, false).slice(-7), ...pick(1, wrong, false));
  const folder = mkdtempSync(`${tmpdir()}/class-`);
  for (const [index, path] of paths.entries()) {
    writeFileSync(`${folder}/${index}-${path.split("/").pop()}`, readFileSync(path));
  }
  const { reports, ms } = timedCheck(folder);
  rmSync(folder, { recursive: true });
  const Wrong = reports.filter((report) => report.symptom !== "none").length;
  const cpp = paths.filter((path) => path.endsWith(".cpp")).length;
  yield { Programs: reports.length, "C++": cpp, Wrong, Time: time(ms) };
}
