// C and C++, from the page's side. The compiler has a worker of its own, which outlasts any runaway.
import { Download } from "../download.js";
import { Sandbox } from "../sandbox/sandbox.js";

const COMPILE_LIMIT_MS = 120_000;
/** Enough for the dialects of one program, built to run and to watch. */
const KEPT_BUILDS = 8;
/** A build that is no longer wanted may take this long, since starting the compiler again is slow. */
const GRACE_MS = 10_000;

const download = new Download(PARTS.clang);
const compilerFiles = PARTS.clang.files.filter((name) => name.startsWith("llvm"));
const compiler = new Sandbox(download, "compiler.js", compilerFiles);
const runner = new Sandbox(download, "runner.js", []);

/** @type {Map<string, Compiled>} The latest is last. */
const builds = new Map();
/** @type {Promise<unknown>} */
let latestBuild = Promise.resolve();

/**
 * @param {Order} order
 * @param {AbortSignal} signal
 * @returns {Promise<Compiled>}
 */
async function build(order, signal) {
  signal.throwIfAborted();
  const key = JSON.stringify(order);
  const kept = builds.get(key);
  if (kept) return kept;
  const stopper = new AbortController();
  signal.addEventListener("abort", () => setTimeout(() => stopper.abort(), GRACE_MS));
  const {
    ending,
    program,
    complaint = "",
  } = await compiler.run(order, COMPILE_LIMIT_MS, stopper.signal);
  if (ending === "timed-out")
    return { message: "The compiler was stopped, since it took too long.", line: 0 };
  if (ending !== "finished") throw new Error(`The compiler gave way: ${complaint}`);
  const compiled = { program, message: complaint, line: 0 };
  builds.set(key, compiled);
  if (builds.size > KEPT_BUILDS) builds.delete([...builds.keys()][0]);
  return compiled;
}

/** @type {Toolchain} */
export const clang = {
  download,
  start: (signal) => compiler.start(signal),
  compile(order, signal) {
    const compiled = latestBuild.then(() => build(order, signal));
    latestBuild = compiled.catch(() => {});
    return compiled;
  },
  run: (task, limit, signal) => runner.run(task, limit, signal),
};
