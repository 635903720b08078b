// The worker that runs a built program. Wasm can call only what it is given, and that is all here.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { confine } from "../sandbox/confine.js";
import { serve, write } from "../sandbox/serve.js";
import { Caught, checks } from "./checks.js";
import { TooManySteps, Tracer } from "./tracer.js";

const MAX_MEGABYTES = 512;
const KEPT_LOG = 300;

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _start
 * @property {WebAssembly.Global} rookery_line Its value is an address, as is the next one's.
 * @property {WebAssembly.Global} rookery_calls
 */

/** @type {{ id: string, module: WebAssembly.Module } | undefined} */
let latest;

/**
 * @param {Task<Executable>} task
 * @returns {Promise<Result>}
 */
async function run({ program, input, mode, mindsStatus, environment = [] }) {
  if (latest?.id !== program.id) {
    latest = { id: program.id, module: await WebAssembly.compile(program.wasm) };
  }
  let lastLogged = "";
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const stdout = writer((text) => write("printed", text));
  const stderr = writer((text) => {
    lastLogged = (lastLogged + text).slice(-KEPT_LOG);
    write("logged", text);
  });
  const wasi = new WASI(["program"], environment, [stdin, stdout, stderr], { debug: false });

  /** @type {Tracer | undefined} */
  let tracer;
  const env = {
    ...checks(mode, () => exports.memory),
    system: () => 0,
    rookery_enter: (/** @type {number} */ id, /** @type {number} */ site) =>
      tracer?.enter(id, site),
    rookery_variable: (/** @type {number} */ id, /** @type {number} */ at) =>
      tracer?.variable(id, at),
    rookery_step: (/** @type {number} */ site) => tracer?.step(site),
    rookery_loop: () => tracer?.loop(),
    rookery_leave: (/** @type {bigint} */ value) => tracer?.leave(value),
  };
  // With no prototypes, a program cannot import `constructor` or the like.
  const imports = bare({ env: bare(env), wasi_snapshot_preview1: bare(wasi.wasiImport) });
  const instance = await WebAssembly.instantiate(latest.module, imports);
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  if (mode === "trace" && program.tables)
    tracer = new Tracer(program.tables, exports.memory, input);

  /** @type {(global: WebAssembly.Global) => number} */
  const valueOf = (global) => new DataView(exports.memory.buffer).getUint32(global.value, true);
  /** @type {Result} */
  let result = { ending: "finished", spoils: false };
  try {
    const status = wasi.start({ exports });
    if (status !== 0 && mindsStatus)
      result = { ...result, ending: "crashed", complaint: `exit status: ${status}` };
  } catch (error) {
    result = {
      ...describe(error, exports.memory, lastLogged),
      line: valueOf(exports.rookery_line),
    };
  }
  const ignoredInput = stdin.file_pos === 0n;
  const trace = tracer?.records.join("\n") ?? "";
  return { ...result, calls: valueOf(exports.rookery_calls), ignoredInput, trace };
}

/** @type {<T extends object>(members: T) => T} */
const bare = (members) => Object.assign(Object.create(null), members);

/** @type {(hear: (text: string) => void) => ConsoleStdout} */
function writer(hear) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => hear(decoder.decode(bytes, { stream: true })));
}

/**
 * @param {unknown} error What ended the program.
 * @param {WebAssembly.Memory} memory
 * @param {string} logged The end of its standard error, where the library says why it aborts.
 * @returns {Result}
 */
function describe(error, memory, logged) {
  if (error instanceof TooManySteps) return { ending: "too-many-steps", spoils: false };
  // Memory that a worker has once taken may never be given back.
  const isLarge = memory.buffer.byteLength > (MAX_MEGABYTES / 3) * 2 ** 20;
  /** @type {(complaint: string) => Result} */
  const crash = (complaint) => ({ ending: "crashed", complaint, spoils: isLarge });
  const isAbort = /unreachable/i.test(`${error}`);
  if (isLarge && (isAbort || /null pointer/.test(`${error}`))) {
    return crash(`It was stopped for using over ${MAX_MEGABYTES} MB of memory.`);
  }
  if (error instanceof Caught) return { ...crash(error.message), isCaught: true };
  if (/call stack|recursion/.test(`${error}`)) return crash("stack overflow");
  if (/memory access|index out of bounds/.test(`${error}`))
    return crash("segmentation fault (SIGSEGV)");
  return crash(isAbort ? logged.trim().split("\n").pop() || "aborted (SIGABRT)" : `${error}`);
}

serve(async () => {
  confine();
  return async (/** @type {Task<Executable>} */ task) => {
    try {
      return await run(task);
    } catch (error) {
      // It imports something that there is not, or its arrays do not fit in memory.
      return { ending: "crashed", complaint: `${error}`, spoils: true };
    }
  };
});
