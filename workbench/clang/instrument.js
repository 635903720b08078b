// Adding hooks to a program in LLVM's text form. Only the person's own functions get any.
//
// Every build keeps its current line in a global, which is how a crash finds its line, and counts
// its calls. A build for watching also calls the tracer at each call, line, variable and return.
import { DebugInfo, idOf } from "./debug-info.js";

/** The size of the bytes after each global array that nothing may write. */
export const GUARD_BYTES = 16;

export const STACK_BYTES = 8 * 2 ** 20;
/** An object file spells out every zero of an array, so a larger one gets a fixed address instead. */
const MAX_LINKED_BYTES = 2 ** 15;

/** The functions of runner.js that this adds calls to, with their parameters. */
const OWN_HOOKS = {
  rookery_enter: "i32, i32",
  rookery_step: "i32",
  rookery_loop: "",
  rookery_variable: "i32, ptr",
  rookery_leave: "i64",
  rookery_guard: "ptr",
  rookery_check_guards: "",
  rookery_no_return: "",
  rookery_no_address: "",
  rookery_library_check: "",
};
/** The compiler's own checks call these. */
const CHECKS = [
  ...["add_overflow", "sub_overflow", "mul_overflow", "negate_overflow", "divrem_overflow"],
  ...["out_of_bounds", "shift_out_of_bounds", "type_mismatch_v1", "vla_bound_not_positive"],
];
/** All that a program may leave undefined. WASI has no `system`, and `system("pause")` is common. */
export const HOOKS = [
  ...Object.keys(OWN_HOOKS),
  ...CHECKS.map((name) => `__ubsan_handle_${name}`),
  "system",
];

const ADDED = `
@rookery_line = global i32 0
@rookery_calls = global i32 0
define internal void @rookery_count() {
  %before = load volatile i32, ptr @rookery_calls
  %after = add i32 %before, 1
  store volatile i32 %after, ptr @rookery_calls
  ret void
}`;
/** Calls into the library that fill an array, where the compiler's checks do not see the index. */
const FILLS_AN_ARRAY = /call .*@\S*(scanf|gets|strn?cpy|strcat|memset|memcpy|basic_istream)/;

/**
 * @param {string} plain
 * @param {Order} order
 * @param {string} file The name of the program's own file.
 * @returns {{ text: string, dataStart: number, tables?: import("./debug-info.js").Tables }}
 */
export function instrument(plain, order, file) {
  const lines = plain.split("\n");
  const instrumenter = new Instrumenter(new DebugInfo(lines), order, file);
  const parts = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line.startsWith("@")) {
      parts.push(instrumenter.global(line));
    } else if (line.startsWith("define ") && instrumenter.info.isOwn(nodeOf(line), file)) {
      const end = lines.indexOf("}", at);
      parts.push(instrumenter.function(line, lines.slice(at + 1, end)));
      at = end;
    } else if (line.startsWith("attributes ")) {
      parts.push(line.replace(" noinline", ""));
    } else {
      // That is how the library stops at a bad index. On its own it looks like any other trap.
      parts.push(line.replace(/call void @llvm\.trap\(\).*/, "call void @rookery_library_check()"));
    }
  }
  const declared = Object.entries(OWN_HOOKS).map(
    ([name, types]) => `declare void @${name}(${types})`,
  );
  const all = [...parts, ADDED, ...declared].join("\n");
  const text = all.replace(/@("[^"]*"|[\w.$]+)/g, (name) => instrumenter.placed.get(name) ?? name);
  return {
    text,
    dataStart: instrumenter.dataStart,
    tables: order.isForWatching ? instrumenter.tables : undefined,
  };
}

/** @type {(line: string) => string} The debug information of what is on `line`. */
const nodeOf = (line) => line.match(/!dbg (!\d+)/)?.[1] ?? "";

/** @type {(line: string) => string[] | undefined} Its address, its variable and its place. */
const declarationOf = (line) => line.match(/#dbg_declare\((.*?), (!\d+), .*, (!\d+)\)/)?.slice(1);

/** @type {(array: string) => number} For `[9 x [9 x i32]]`. It is NaN for an array of structs. */
function sizeOf(array) {
  const [, element = "", bits] = array.match(/x (i(\d+)|double|float|ptr)\]/) ?? [];
  const size = bits ? Number(bits) / 8 : ({ double: 8, float: 4, ptr: 4 }[element] ?? NaN);
  const counts = [...array.matchAll(/\[(\d+) x/g)].map(([, count]) => Number(count));
  return /[%{<]/.test(array) ? NaN : counts.reduce((bytes, count) => bytes * count, size);
}

class Instrumenter {
  /** @type {import("./debug-info.js").Tables} */
  tables = { variables: {}, functions: {}, sites: [] };
  /** @type {string[]} The calls that tell the runner about the globals, as `main` starts. */
  atStart = [];
  /** @type {Map<string, string>} The address of each large array, by its name. */
  placed = new Map();
  /** Where the linker may start to put the other globals. */
  dataStart = STACK_BYTES;
  /** For the names of new values. */
  values = 0;

  /**
   * @param {DebugInfo} info
   * @param {Order} order
   * @param {string} file
   */
  constructor(info, order, file) {
    this.info = info;
    this.file = file;
    this.isForWatching = order.isForWatching;
    this.source = order.code.split("\n");
  }

  /**
   * @param {string} line
   * @returns {string}
   */
  global(line) {
    const name = line.slice(0, line.indexOf(" = "));
    const variable = this.info.fields(nodeOf(line)).var;
    if (variable && this.info.isOwn(variable, this.file) && this.info.name(variable)) {
      this.atStart.push(this.variable(variable, `ptr ${name}`));
    }
    const array = line.match(/ global (\[.*\]) zeroinitializer/)?.[1];
    if (!array) return line;
    const guarded = `{ ${array}, [${GUARD_BYTES} x i8] }`;
    const guard = `getelementptr (${guarded}, ptr ${name}, i32 0, i32 1)`;
    this.atStart.push(`call void @rookery_guard(ptr ${guard})`);
    const bytes = sizeOf(array);
    if (!(bytes > MAX_LINKED_BYTES)) return line.replace(array, guarded);
    this.placed.set(name, `inttoptr (i32 ${this.dataStart} to ptr)`);
    this.dataStart += Math.ceil(bytes / GUARD_BYTES + 1) * GUARD_BYTES;
    return "";
  }

  /**
   * @param {string} head The line that starts the function.
   * @param {string[]} body The label of its first block comes first.
   * @returns {string}
   */
  function(head, [label, ...body]) {
    const node = nodeOf(head);
    const result = head.match(/(\S+) @/)?.[1] ?? "void";
    const locals = body.flatMap((line) => declarationOf(line)?.[1] ?? []);
    const made = [head, label];
    if (this.info.name(node) === "main") made.push(...this.atStart);
    else made.push("call void @rookery_count()");
    if (this.isForWatching) made.push(this.enter(node, locals));

    let current = 0;
    for (const line of body) {
      const place = this.placeOf(line);
      const number = Number(this.info.fields(place).line ?? 0);
      if (number !== current && this.isStatement(number)) {
        made.push(`store volatile i32 ${number}, ptr @rookery_line`);
        if (this.isForWatching) made.push(this.step(place, locals));
        current = number;
      }
      made.push(...this.instruction(line, result));
      // Another block can be reached from any line, and a call may have run others.
      if (!line.startsWith(" ") || line.includes("call ")) current = 0;
    }
    return [...made, "}"].join("\n");
  }

  /**
   * @param {string} line
   * @returns {string} Where it is in the source, unless no hook may come before it.
   */
  placeOf(line) {
    const [, variable, place] = declarationOf(line) ?? [];
    if (variable) return this.info.fields(variable).arg ? "" : place;
    const isPartOfAnother = line.includes(" = phi ") || line.trimStart().startsWith("]");
    return isPartOfAnother || line.includes("!nosanitize") ? "" : nodeOf(line);
  }

  /**
   * @param {number} number
   * @returns {boolean} A closing brace has code too, but nobody thinks of it as a step.
   */
  isStatement(number) {
    return /[^\s{};]/.test(this.source[number - 1]?.replace(/\/\/.*/, "") ?? "");
  }

  /**
   * @param {string} line
   * @param {string} result The type that its function returns.
   * @returns {string[]} It, with the hooks that it needs.
   */
  instruction(line, result) {
    if (line.includes("@__ubsan_handle_missing_return(")) {
      // Old compilers let such a function return. What follows becomes a block that nothing reaches.
      const leave = result === "void" ? "  ret void" : `  ret ${result} zeroinitializer`;
      const label = `rookery.${this.values++}:`;
      return ["call void @rookery_no_return()", ...this.instruction(leave, result), label];
    }
    // This C library passes over a null pointer, where a judge's crashes on a missing &.
    if (/@scanf\(ptr [^)]*, (i\d+|double) /.test(line))
      return ["call void @rookery_no_address()", line];
    if (FILLS_AN_ARRAY.test(line)) return [line, "call void @rookery_check_guards()"];
    if (!this.isForWatching) return [line];

    const [address, variable] = declarationOf(line) ?? [];
    if (variable) return [this.variable(variable, address)];
    if (line.includes("!llvm.loop")) return ["call void @rookery_loop()", line];
    if (!line.startsWith("  ret ")) return [line];
    const [, integer] = line.match(/ret (i(?:1|8|16|32|64) [^,]+)/) ?? [];
    const value = `%rookery.${this.values++}`;
    const cast = integer?.startsWith("i64") ? "bitcast" : "sext";
    const widened = `${value} = ${cast} ${integer ?? "i32 0"} to i64`;
    return [widened, `call void @rookery_leave(i64 ${value})`, line];
  }

  /**
   * @param {string} node
   * @param {string[]} locals
   * @returns {string} A call of the hook, as do the next two.
   */
  enter(node, locals) {
    const { info } = this;
    const [result] = info.items(info.fields(info.fields(node).type).types);
    this.tables.functions[idOf(node)] = {
      name: info.name(node).replace(/^operator\(\).*/, "lambda"),
      parameters: locals.filter((local) => info.fields(local).arg).map(idOf),
      result: result === "null" ? undefined : info.type(result),
    };
    const line = Number(info.fields(node).line);
    this.tables.sites.push({ line, variables: this.tables.functions[idOf(node)].parameters });
    const site = this.tables.sites.length - 1;
    return `call void @rookery_enter(i32 ${idOf(node)}, i32 ${site})`;
  }

  /**
   * @param {string} place
   * @param {string[]} locals
   * @returns {string}
   */
  step(place, locals) {
    const line = Number(this.info.fields(place).line);
    const scopes = this.info.scopes(place);
    const visible = locals.filter((local) => {
      const { scope = "", line: declared = 0 } = this.info.fields(local);
      return scopes.includes(scope) && Number(declared) <= line;
    });
    this.tables.sites.push({ line, variables: visible.map(idOf) });
    return `call void @rookery_step(i32 ${this.tables.sites.length - 1})`;
  }

  /**
   * @param {string} node
   * @param {string} address
   * @returns {string}
   */
  variable(node, address) {
    const name = this.info.name(node);
    let type = this.info.type(this.info.fields(node).type);
    if (type.kind === "pointer" && this.source.some((line) => line.includes(`${name}[`))) {
      type = { ...type, kind: "elements" };
    }
    this.tables.variables[idOf(node)] = { name, type, isHidden: !name || name.startsWith("__") };
    return `call void @rookery_variable(i32 ${idOf(node)}, ${address})`;
  }
}
