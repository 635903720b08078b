// Python, from the page's side. One worker compiles and runs.
import { Download } from "../download.js";
import { Sandbox } from "../sandbox/sandbox.js";

const COMPILE_LIMIT_MS = 60_000;

const download = new Download(PARTS.python);
const sandbox = new Sandbox(download, "worker.js", ["pyodide.asm.wasm", "python_stdlib.zip"]);

/** @type {Toolchain} */
export const python = {
  download,
  start: (signal) => sandbox.start(signal),
  async compile({ code }, signal) {
    /** @type {Task} */
    const task = { program: code, input: "", mode: "compile" };
    const { ending, complaint = "", line = 0 } = await sandbox.run(task, COMPILE_LIMIT_MS, signal);
    return { program: ending === "finished" ? code : undefined, message: complaint, line };
  },
  run: (task, limit, signal) => sandbox.run(task, limit, signal),
};
