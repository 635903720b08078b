// The worker that has Clang in it. A source becomes LLVM's text form, gains hooks, and becomes wasm.
import { serve } from "../sandbox/serve.js";
import { HOOKS, STACK_BYTES, instrument } from "./instrument.js";

/** @typedef {import("@yowasp/clang").Tree} Tree */

const FRONT_END = [
  "-fno-exceptions",
  "-fno-color-diagnostics",
  "-ferror-limit=50",
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL"],
  // It is optimised later, with its hooks. A runaway recursion must not become a loop then.
  ...["-O0", "-Xclang", "-disable-O0-optnone", "-fno-optimize-sibling-calls"],
  // The stack of wasm starts as zeros, which would hide a variable that is given no first value.
  "-ftrivial-auto-var-init=pattern",
  "-fsanitize=array-bounds,return",
  "-fsanitize-ignorelist=unchecked.txt",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** A program that holds hundreds of edits does without these, which take most of its build. */
const MORE_CHECKS =
  "-fsanitize=integer-divide-by-zero,null,shift,signed-integer-overflow,vla-bound";
const LINKER = [
  ...["-lwasi-emulated-process-clocks", "-lwasi-emulated-signal", "-lc-printscan-long-double"],
  // With the stack first, running out of it is a trap and spoils no global.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${512 * 2 ** 20},--strip-all`,
  "-Wl,--allow-undefined-file=hooks.txt,--export=rookery_line,--export=rookery_calls",
];
/** This C library is too new to have it. */
const GETS = `int getchar(void);
char *gets(char *line) {
  int length = 0, next;
  while ((next = getchar()) != -1 && next != '\\n') line[length++] = next;
  if (next == -1 && length == 0) return 0;
  line[length] = 0;
  return line;
}`;
/** Each takes about 14 MB. */
const KEPT_PREAMBLES = 4;
/** In WebKit, compiling `<iostream>` by itself takes over two minutes, and a whole build under one. */
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** @type {typeof import("@yowasp/clang").commands} */
let commands;
/** @type {Map<string, Uint8Array>} The latest is last. */
const preambles = new Map();

/** What Clang said when it refused a program. */
class Refusal extends Error {}

/**
 * @param {Order} order
 * @param {string[]} words
 * @param {Tree} files
 * @returns {Promise<Uint8Array<ArrayBuffer>>} What it has made.
 */
async function clang({ language }, words, files) {
  // The package copies a whole file for each small write to it, so the result comes as output.
  const [made, said] = [new Sink(), new Sink()];
  const command = commands[language === "c" ? "clang" : "clang++"];
  try {
    await command([...words, "-o", "-"], files, {
      stdout: made.add,
      stderr: said.add,
      decodeASCII: false,
    });
    return made.bytes();
  } catch (error) {
    const isRefusal = error instanceof Error && "code" in error;
    throw isRefusal ? new Refusal(new TextDecoder().decode(said.bytes())) : error;
  }
}

class Sink {
  /** @type {Uint8Array[]} */
  chunks = [];

  /** @type {import("@yowasp/clang").OutputStream} */
  add = (chunk) => {
    if (chunk) this.chunks.push(chunk.slice());
  };

  /** @returns {Uint8Array<ArrayBuffer>} */
  bytes() {
    const all = new Uint8Array(this.chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let at = 0;
    for (const chunk of this.chunks) {
      all.set(chunk, at);
      at += chunk.length;
    }
    return all;
  }
}

/**
 * Reading `<iostream>` is most of a build. So the library's headers that a program starts with are
 * compiled once, for all its edits. Any more would make names such as `map` ambiguous.
 * @param {Order} order
 * @param {Tree} files It gains the compiled headers.
 * @returns {Promise<string[]>} The flags that use them.
 */
async function addPreamble(order, files) {
  // A program that holds many edits has some lines of ours before its own.
  const own = order.isForTrials ? order.code.replace(/^[^]*?#line 1\n/, "") : order.code;
  const uncommented = own.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const opening = uncommented.match(/^(\s*#\s*include\s*<.*>)*/)?.[0] ?? "";
  const headers = [...new Set(opening.match(/<.*>/g))].sort();
  // The headers of C are read in a moment.
  if (order.language === "c" || headers.every((name) => /^<c[^o]|[a-z]\.h>/.test(name))) return [];

  files["preamble.h"] = headers.map((name) => `#include ${name}\n`).join("");
  const key = `${order.flags} ${headers}`;
  const words = [...FRONT_END, ...order.flags, "-fpch-instantiate-templates", "-xc++-header"];
  try {
    const compiled = preambles.get(key) ?? (await clang(order, [...words, "preamble.h"], files));
    preambles.delete(key);
    preambles.set(key, compiled);
    if (preambles.size > KEPT_PREAMBLES) preambles.delete([...preambles.keys()][0]);
    files["preamble.pch"] = compiled;
    return ["-Xclang", "-fno-validate-pch", "-include-pch", "preamble.pch"];
  } catch (error) {
    // The build itself will say the same, with the program's own line.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/**
 * @param {Record<string, string>} files By their paths.
 * @returns {Tree}
 */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = /** @type {Tree} */ (folder[name] ??= {});
    folder[names[names.length - 1]] = text;
  }
  return root;
}

/**
 * @param {Order} order
 * @returns {Promise<Executable>}
 */
async function build(order) {
  const name = `program.${order.language}`;
  const files = treeOf({ ...order.headers, [name]: order.code, "unchecked.txt": "src:/usr/*" });
  const preamble = IS_WEBKIT ? [] : await addPreamble(order, files);
  const extent = order.isForWatching ? ["-g", "-fstandalone-debug"] : ["-gline-tables-only"];
  if (!order.isForTrials) extent.push(MORE_CHECKS);
  const words = [...FRONT_END, ...order.flags, ...preamble, ...extent, "-S", "-emit-llvm", name];
  const plain = new TextDecoder().decode(await clang(order, words, files));

  const { text, dataStart, tables } = instrument(plain, order, name);
  const level = order.isForWatching || order.isForTrials ? "-O0" : "-O2";
  const inputs = { "program.ll": text, "hooks.txt": HOOKS.join("\n"), "gets.c": GETS };
  const extras = text.includes("@gets(") ? ["-xc", "gets.c", "-xnone"] : [];
  const link = [level, "-w", "program.ll", ...extras, ...LINKER, `-Wl,--global-base=${dataStart}`];
  const wasm = await clang(order, link, inputs);
  return { id: `${performance.timeOrigin + performance.now()}`, wasm, tables };
}

serve(async (files) => {
  // The package asks for its files by address. Unpacked, some hosts would refuse them for their size.
  self.fetch = async (address) => {
    const name = `${address}`.replace(/.*\//, "");
    const packed = new Response(files[`${name}.bin`]).body;
    const headers = { "Content-Type": "application/wasm" };
    return new Response(packed?.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  // It takes hold of `fetch` as soon as it is imported.
  const llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  commands = llvm.commands;

  return async (/** @type {Order} */ order) => {
    try {
      return { ending: "finished", spoils: false, program: await build(order) };
    } catch (error) {
      if (error instanceof Refusal) {
        return { ending: "finished", spoils: false, complaint: error.message };
      }
      return { ending: "crashed", spoils: true, complaint: `${error}` };
    }
  };
});
