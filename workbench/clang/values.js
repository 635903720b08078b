// Writing a value in a program's memory as text, in the form that Python's values have too.

/** @typedef {import("./debug-info.js").Type} Type */

/** An array of 1,000 marks has no more in use than the board has columns. */
const LEAST_SHOWN = 10;
const MAX_TEXT = 24;

export class Values {
  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} side That of the largest board in the input.
   * @param {(variable: number) => number} countOf The length of an array whose size is a variable.
   */
  constructor(memory, side, countOf) {
    this.memory = memory;
    this.view = new DataView(memory.buffer);
    this.side = side;
    this.most = Math.max(LEAST_SHOWN, side + 2);
    this.countOf = countOf;
  }

  /**
   * @param {Type} type
   * @param {number} at
   * @returns {string}
   */
  shown(type, at) {
    if (this.view.buffer !== this.memory.buffer) this.view = new DataView(this.memory.buffer);
    try {
      return this.value(type, at);
    } catch {
      // An object that is not constructed yet can point anywhere.
      return "?";
    }
  }

  /** @type {(at: number) => number} */
  word = (at) => this.view.getUint32(at, true);

  /**
   * @param {Type} type
   * @param {number} at
   * @returns {string}
   */
  value(type, at) {
    const { view, word } = this;
    switch (type.kind) {
      case "bool":
      case "char":
      case "signed":
      case "unsigned":
        return shownInteger(type, this.integer(type.size, at));
      case "float":
        return `${type.size === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true)}`;
      case "array":
        return this.array(type.of, at, this.length(type));
      case "reference":
        return this.value(type.of, word(at));
      case "pointer":
        return this.pointed(type.of, word(at));
      // A pointer that is indexed. Nothing says how many values it leads to.
      case "elements":
        return this.size(type.of) > 0 ? this.array(type.of, word(at), this.side + 1) : "→ …";
      case "struct": {
        const { members } = type;
        const parts = members.map((one) => `${one.name}: ${this.value(one.type, at + one.offset)}`);
        return `{${parts.join(", ")}}`;
      }
      // These three are as libc++ lays them out.
      case "string": {
        const last = view.getUint8(at + 11);
        return last < 128 ? this.text(at, last) : this.text(word(at), word(at + 4));
      }
      case "vector": {
        const count = (word(at + 4) - word(at)) / type.of.size;
        return this.list(count, (index) => this.value(type.of, word(at) + index * type.of.size));
      }
      case "bits": {
        /** @type {(index: number) => number} */
        const bit = (index) => (view.getUint8(word(at) + (index >> 3)) >> (index & 7)) & 1;
        return this.list(word(at + 4), (index) => `${bit(index) === 1}`);
      }
      default:
        return `${type.name}(…)`;
    }
  }

  /** @type {(size: number, at: number) => number | bigint} */
  integer(size, at) {
    if (size === 1) return this.view.getInt8(at);
    if (size === 2) return this.view.getInt16(at, true);
    return size === 4 ? this.view.getInt32(at, true) : this.view.getBigInt64(at, true);
  }

  /** @type {(type: Type & { kind: "array" }) => number} */
  length({ count, countVariable }) {
    return countVariable === undefined ? count : this.countOf(countVariable);
  }

  /** @type {(type: Type) => number} */
  size(type) {
    return type.kind === "array" ? this.length(type) * this.size(type.of) : type.size;
  }

  /**
   * The unused end of a plain array is left out.
   * @type {(of: Type, at: number, count: number) => string}
   */
  array(of, at, count) {
    const size = this.size(of);
    const isText = of.kind === "char" && !this.holdsMarks(at, count);
    // A list of the tiles is longer than a side.
    const most = of.kind === "struct" ? this.side ** 2 + 1 : this.most;
    let used = Math.min(count, isText ? MAX_TEXT : most);
    const least = isText ? 0 : this.side + 1;
    while (used > least && this.isZero(at + (used - 1) * size, size)) used--;
    if (isText) return this.text(at, used);
    return this.list(count, (index) => this.value(of, at + index * size), used);
  }

  /** @type {(at: number, count: number) => boolean} Whether an array of char holds only 0 and 1. */
  holdsMarks(at, count) {
    const bytes = new Uint8Array(this.view.buffer, at, Math.min(count, this.most));
    return bytes.includes(1) && bytes.every((byte) => byte <= 1);
  }

  /** @type {(at: number, size: number) => boolean} Only its start is looked at. */
  isZero(at, size) {
    for (let index = 0; index < Math.min(size, 64); index++) {
      if (this.view.getUint8(at + index) !== 0) return false;
    }
    return true;
  }

  /** @type {(of: Type, at: number) => string} */
  pointed(of, at) {
    if (at === 0) return "NULL";
    return of.kind === "other" || of.kind === "pointer" ? "→ …" : `→ ${this.value(of, at)}`;
  }

  /** @type {(count: number, item: (index: number) => string, shown?: number) => string} */
  list(count, item, shown = Math.min(count, this.most)) {
    const items = [];
    for (let index = 0; index < shown; index++) items.push(item(index));
    return `[${[...items, ...(shown < count ? ["…"] : [])].join(", ")}]`;
  }

  /** @type {(at: number, length: number) => string} */
  text(at, length) {
    let text = "";
    for (let index = 0; index < Math.min(length, MAX_TEXT); index++) {
      text += shownCharacter(this.view.getUint8(at + index));
    }
    return length > MAX_TEXT ? `"${text}…"` : `"${text}"`;
  }
}

/** @type {(code: number) => string} */
function shownCharacter(code) {
  if (code === 10) return "\\n";
  return code >= 32 && code < 127 ? String.fromCharCode(code) : "·";
}

/** @type {(type: Type, value: number | bigint) => string} */
export function shownInteger({ kind, size }, value) {
  if (kind === "bool") return `${Number(value) !== 0}`;
  if (kind === "unsigned") return `${BigInt.asUintN(8 * size, BigInt(value))}`;
  const isCharacter = kind === "char" && shownCharacter(Number(value)) !== "·";
  return isCharacter ? `'${shownCharacter(Number(value))}'` : `${value}`;
}
