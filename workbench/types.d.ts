/** Where each toolchain's files are, and their size. scripts/build-workbench.js fills it in. */
declare const PARTS: Record<"python" | "clang" | "parser", Part>;

interface Part {
  folder: string;
  files: string[];
  bytes: number;
}

/** The files of a part, by their names. */
type Files = Record<string, ArrayBuffer>;

/** What the page asks to have built. */
interface Order {
  language: "c" | "cpp" | "python";
  code: string;
  /** For Clang, with the headers that they may name. */
  flags: string[];
  headers: Record<string, string>;
  /** Whether the program must be fit for the mode "trace". */
  isForWatching: boolean;
  /** Whether it will get only tiny inputs, so that a quick build matters more than a quick run. */
  isForTrials: boolean;
}

/** What the page asks to have parsed. */
interface Source {
  grammar: "cpp" | "python";
  code: string;
}

/** A program that can be run, or else the compiler's message. */
interface Compiled {
  program?: Program;
  message: string;
  /** That of an error, or 0. Clang's is in its message. */
  line: number;
}

/** Python's is its text. */
type Program = string | Executable;

interface Executable {
  /** Tells it from every other, so that a worker prepares it only once. */
  id: string;
  wasm: Uint8Array<ArrayBuffer>;
  tables?: import("./clang/debug-info.js").Tables;
}

/**
 * How closely a run is followed. "sanitised" stops at any undefined behaviour that is noticed.
 * "count" and "trace" stop only where memory would be spoilt, and "plain" lets a program go on.
 */
type Mode = "plain" | "sanitised" | "count" | "trace";

interface Task<P = Program> {
  program: P;
  input: string;
  mode: Mode | "compile";
  /** Whether an exit status other than 0 is a crash. */
  mindsStatus?: boolean;
  /** Each as NAME=value. */
  environment?: string[];
}

/** What a worker says when its task ends. */
interface Result {
  ending: "finished" | "crashed" | "timed-out" | "flooded" | "too-many-steps";
  /** Whether the worker is unfit for another task. */
  spoils: boolean;
  complaint?: string;
  /** The line of a crash, or 0. */
  line?: number;
  /** Whether one of the compiler's checks stopped it. */
  isCaught?: boolean;
  calls?: number;
  trace?: string;
  ignoredInput?: boolean;
  /** What a compiler has made. */
  program?: Executable;
}

/** What a program wrote to standard output and to standard error. */
interface Output {
  printed: string;
  logged: string;
}

interface Outcome extends Result, Output {}

/** All that the page knows of a language. */
interface Toolchain {
  download: import("./download.js").Download;
  /** Fetches its files and starts it. After a failure it can be called again. */
  start(signal: AbortSignal): Promise<void>;
  compile(order: Order, signal: AbortSignal): Promise<Compiled>;
  /** `limit` is in milliseconds. */
  run(task: Task, limit: number, signal: AbortSignal): Promise<Outcome>;
}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}
