// The worker that has Python in it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { confine } from "../sandbox/confine.js";
import { finish, serve, write } from "../sandbox/serve.js";
import harnessSource from "./rookery_harness.py";
import tracerSource from "./rookery_tracer.py";

/** How Python starts to print its own state when it gives way. That is not the program's output. */
const LAST_WORDS = "Stack (most recent call first)";
let isGivingWay = false;

/**
 * @param {keyof Output} stream
 * @returns {(bytes: Uint8Array) => number} It takes all the bytes.
 */
function writerOf(stream) {
  const decoder = new TextDecoder();
  return (bytes) => {
    const text = decoder.decode(bytes, { stream: true });
    isGivingWay ||= text.startsWith(LAST_WORDS);
    if (!isGivingWay) write(stream, text);
    return bytes.length;
  };
}

/** @type {(json: string) => void} */
const finishEarly = (json) => finish(JSON.parse(json));

serve(async (files) => {
  // Pyodide asks for its two files by address, and this worker has no network.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) =>
    `${address}`.endsWith(".wasm")
      ? new Response(files["pyodide.asm.wasm"], { headers })
      : new Response(files["python_stdlib.zip"]);
  // It looks at the device as soon as it is imported, which must be after `serve` has described that.
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: Object.create(null),
    // The same program then takes the same steps each time.
    env: { PYTHONHASHSEED: "0" },
  });
  python.setStdout({ write: writerOf("printed") });
  python.setStderr({ write: writerOf("logged") });
  python.FS.writeFile("rookery_tracer.py", tracerSource);
  python.FS.writeFile("rookery_harness.py", harnessSource);
  const { run } = python.pyimport("rookery_harness");
  confine();

  return (/** @type {Task<string>} */ { program, input, mode }) => {
    try {
      return JSON.parse(run(program, input, mode, finishEarly));
    } catch (error) {
      // The browser's stack can run out before Python reaches its own limit.
      const isTooDeep = /call stack|recursion/.test(`${error}`);
      const complaint = isTooDeep ? "RecursionError: maximum recursion depth exceeded" : `${error}`;
      return { ending: "crashed", complaint, spoils: true };
    }
  };
});
