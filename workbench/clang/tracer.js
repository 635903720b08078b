// Records each step of a C or C++ program, in the form that src/teach/trace reads.
import { Values, shownInteger } from "./values.js";

const MAX_STEPS = 250_000;
const MAX_VALUE_LENGTH = 600;
const MAX_ARGUMENT_LENGTH = 12;
const CONTAINERS = ["vector", "bits", "string"];
const INTEGERS = ["bool", "char", "signed", "unsigned"];

export class TooManySteps extends Error {}

/** The variables of one call, or the global ones. */
class Scope {
  /** @type {Map<number, number>} Those that have been declared so far. */
  addresses = new Map();
  /** @type {Map<string, string>} What the record last said of each. */
  texts = new Map();
  /** The site of the latest step, and its line until a loop comes round. */
  site = 0;
  line = 0;
  /** A call is recorded with its first step, once its parameters are known. */
  isRecorded = false;
  /** By then its containers have been destroyed, which is nothing that the person wrote. */
  isLeaving = false;

  /** @param {number} id That of its function. */
  constructor(id) {
    this.id = id;
  }
}

export class Tracer {
  /** @type {string[]} */
  records = [];
  steps = 0;
  globals = new Scope(0);
  /** @type {Scope[]} The innermost is last. The first is `main`. */
  stack = [];

  /**
   * @param {import("./debug-info.js").Tables} tables
   * @param {WebAssembly.Memory} memory
   * @param {string} input
   */
  constructor(tables, memory, input) {
    this.tables = tables;
    const side = Math.max(...input.split("\n").map((row) => (/^[#.]/.test(row) ? row.length : 0)));
    this.values = new Values(memory, side, (variable) => {
      return this.values.word(this.stack.at(-1)?.addresses.get(variable) ?? 0);
    });
  }

  /** @type {(id: number, site: number) => void} */
  enter(id, site) {
    // Constructors of globals run before `main`, and the record begins with that.
    if (this.stack.length === 0 && this.tables.functions[id].name !== "main") return;
    const call = new Scope(id);
    call.site = site;
    this.stack.push(call);
  }

  /** @type {(id: number, address: number) => void} */
  variable(id, address) {
    (this.stack.at(-1) ?? this.globals).addresses.set(id, address);
  }

  /** @type {(site: number) => void} */
  step(site) {
    const call = this.begunCall();
    const { line } = this.tables.sites[site];
    if (!call || line === call.line) return;
    call.site = site;
    call.line = line;
    this.record("line", call, "");
  }

  /** A loop on one line takes a step each time round. */
  loop() {
    const call = this.stack.at(-1);
    if (call) call.line = 0;
  }

  /** @type {(value: bigint) => void} */
  leave(value) {
    const call = this.begunCall();
    if (!call) return;
    const { result } = this.tables.functions[call.id];
    const isInteger = result && INTEGERS.includes(result.kind);
    this.record("return", call, isInteger ? shownInteger(result, value) : result ? "…" : "");
    this.stack.pop();
  }

  /** @returns {Scope | undefined} The innermost. */
  begunCall() {
    const call = this.stack.at(-1);
    if (!call || call.isRecorded) return call;
    call.isRecorded = true;
    const { name, parameters } = this.tables.functions[call.id];
    const named = parameters.filter((id) => this.tables.variables[id].name !== "this");
    const texts = named.map((id) => this.textsOf(call, [id]).values().next().value ?? "…");
    const brief = texts.map((text) => (text.length <= MAX_ARGUMENT_LENGTH ? text : "…"));
    this.record("call", call, `${name}(${brief.join(", ")})`);
    return call;
  }

  /** @type {(kind: string, call: Scope, text: string) => void} */
  record(kind, call, text) {
    if (this.steps++ > MAX_STEPS) throw new TooManySteps();
    const { line, variables } = this.tables.sites[call.site];
    this.records.push(`${kind} ${line} ${text}`);
    this.recordChanges("global", this.globals, [...this.globals.addresses.keys()]);
    call.isLeaving = kind === "return";
    this.recordChanges("local", call, variables);
  }

  /** @type {(tag: string, scope: Scope, variables: number[]) => void} */
  recordChanges(tag, scope, variables) {
    const texts = this.textsOf(scope, variables);
    for (const [name, text] of texts) {
      if (scope.texts.get(name) !== text) this.records.push(`${tag} ${name} ${text}`);
    }
    for (const name of scope.texts.keys()) {
      if (!texts.has(name)) this.records.push(`${tag} ${name} `);
    }
    scope.texts = texts;
  }

  /** @type {(scope: Scope, variables: number[]) => Map<string, string>} By their names. */
  textsOf(scope, variables) {
    const texts = new Map();
    /** @type {(name: string, type: import("./debug-info.js").Type, at: number) => void} */
    const add = (name, type, at) => {
      const isDestroyed = scope.isLeaving && CONTAINERS.includes(type.kind);
      const text = (isDestroyed && scope.texts.get(name)) || this.values.shown(type, at);
      texts.set(name, text.length > MAX_VALUE_LENGTH ? "[…]" : text);
    };
    for (const id of variables) {
      const { name, type, isHidden } = this.tables.variables[id];
      const at = scope.addresses.get(id);
      if (at === undefined || isHidden) continue;
      // A method uses its object's members as it does its own variables, and a lambda its captures.
      if (name === "this" && type.kind === "pointer" && type.of.kind === "struct") {
        const object = this.values.word(at);
        for (const one of type.of.members) add(one.name, one.type, object + one.offset);
      } else {
        add(name, type, at);
      }
    }
    return texts;
  }
}
