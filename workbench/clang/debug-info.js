// Reading the debug information in LLVM's text form: where each line is, and each variable's type.

/**
 * How to read a value from memory. Sizes and offsets are in bytes.
 * @typedef {{ size: number } & (
 *   | { kind: "bool" | "char" | "signed" | "unsigned" | "float" | "string" | "bits" }
 *   | { kind: "array", of: Type, count: number, countVariable?: number }
 *   | { kind: "vector" | "pointer" | "elements" | "reference", of: Type }
 *   | { kind: "struct", members: { name: string, offset: number, type: Type }[] }
 *   | { kind: "other", name: string }
 * )} Type
 *
 * @typedef {{ name: string, type: Type, isHidden: boolean }} Variable
 *
 * What the hooks' numbers stand for. Functions and variables have the numbers of their metadata.
 * @typedef {object} Tables
 * @property {Record<number, Variable>} variables
 * @property {Record<number, { name: string, parameters: number[], result?: Type }>} functions
 * @property {{ line: number, variables: number[] }[]} sites Each with the variables in scope.
 *
 * @typedef {Record<string, string | undefined>} Fields
 */

/** A list's nodes point to each other, so types are followed only this far. */
const MAX_DEPTH = 6;

export class DebugInfo {
  /** @type {Map<string, string>} The text of each node, by its name, such as `!12`. */
  texts = new Map();
  /** @type {Map<string, Fields>} */
  parsed = new Map();

  /** @param {string[]} lines */
  constructor(lines) {
    for (const line of lines.filter((line) => line.startsWith("!"))) {
      const end = line.indexOf(" = ");
      this.texts.set(line.slice(0, end), line.slice(end + 3));
    }
  }

  /**
   * @param {string | undefined} node
   * @returns {Fields} For `!DILocation(line: 3, scope: !7)`, they are `line` and `scope`.
   */
  fields(node = "") {
    let fields = this.parsed.get(node);
    if (!fields) {
      const pairs = (this.texts.get(node) ?? "").matchAll(/(\w+): (?:"([^"]*)"|([^,)]+))/g);
      fields = Object.fromEntries([...pairs].map(([, key, text, word]) => [key, text ?? word]));
      this.parsed.set(node, fields);
    }
    return fields;
  }

  /**
   * @param {string | undefined} node
   * @returns {string[]} For `!{!3, null}`, they are `!3` and `null`.
   */
  items(node = "") {
    return this.texts.get(node)?.match(/!\d+|null/g) ?? [];
  }

  /**
   * @param {string} node
   * @returns {string} LLVM writes each byte outside ASCII as \\ and two digits.
   */
  name(node) {
    return decodeURIComponent(
      (this.fields(node).name ?? "").replaceAll("%", "%25").replaceAll("\\", "%"),
    );
  }

  /**
   * @param {string | undefined} node A function or a variable.
   * @param {string} file
   * @returns {boolean} Whether the person wrote it, and not the library or the compiler.
   */
  isOwn(node, file) {
    const { file: where, flags = "" } = this.fields(node);
    return this.fields(where).filename === file && !flags.includes("Artificial");
  }

  /**
   * @param {string} node
   * @returns {string[]} The blocks around it, from the innermost out to its function.
   */
  scopes(node) {
    const { scope } = this.fields(node);
    return scope ? [scope, ...this.scopes(scope)] : [];
  }

  /**
   * @param {string | undefined} node
   * @param {number} depth
   * @returns {Type}
   */
  type(node = "", depth = 0) {
    const fields = this.fields(node);
    const { tag, encoding, baseType } = fields;
    const size = Number(fields.size ?? 0) / 8;
    const inner = () => this.type(baseType, depth + 1);
    if (depth > MAX_DEPTH || !(tag || encoding)) return { kind: "other", name: "", size };
    if (encoding) return { kind: kindOfEncoding(encoding), size };
    if (tag === "DW_TAG_pointer_type") return { kind: "pointer", of: inner(), size };
    if (tag?.endsWith("reference_type")) return { kind: "reference", of: inner(), size };
    if (tag === "DW_TAG_array_type") return this.arrayType(fields, inner());
    // A typedef, a const or an enum.
    return baseType ? this.type(baseType, depth) : this.classType(node, size, depth);
  }

  /**
   * @param {Fields} fields
   * @param {Type} element
   * @returns {Type}
   */
  arrayType(fields, element) {
    let type = element;
    for (const range of this.items(fields.elements).reverse()) {
      const { count = "0" } = this.fields(range);
      type = count.startsWith("!")
        ? { kind: "array", of: type, size: 0, count: 0, countVariable: idOf(count) }
        : { kind: "array", of: type, size: type.size * Number(count), count: Number(count) };
    }
    return type;
  }

  /**
   * @param {string} node
   * @param {number} size
   * @param {number} depth
   * @returns {Type}
   */
  classType(node, size, depth) {
    const { file, elements, templateParams } = this.fields(node);
    const name = this.name(node);
    const family = name.replace(/<.*/, "");
    const isOfLibrary = this.fields(file).filename?.includes("usr/");
    if (isOfLibrary && name.startsWith("basic_string<char,")) return { kind: "string", size };
    if (isOfLibrary && name.startsWith("vector<bool,")) return { kind: "bits", size };
    if (isOfLibrary && family === "vector") {
      const element = this.fields(this.items(templateParams)[0]).type;
      return { kind: "vector", of: this.type(element, depth + 1), size };
    }
    if (isOfLibrary && !["pair", "array"].includes(family)) {
      return { kind: "other", name: family, size };
    }
    const members = [];
    for (const member of this.items(elements)) {
      const { tag, baseType, offset = 0 } = this.fields(member);
      if (tag !== "DW_TAG_member") continue;
      const type = this.type(baseType, depth + 1);
      members.push({ name: this.name(member), offset: Math.floor(Number(offset) / 8), type });
    }
    // All that a std::array holds is a plain one.
    return isOfLibrary && members.length === 1
      ? members[0].type
      : { kind: "struct", members, size };
  }
}

/** @type {(node: string) => number} */
export const idOf = (node) => Number(node.slice(1));

/**
 * @param {string} encoding
 * @returns {"bool" | "char" | "float" | "signed" | "unsigned"}
 */
function kindOfEncoding(encoding) {
  if (encoding === "DW_ATE_boolean") return "bool";
  if (encoding === "DW_ATE_signed_char") return "char";
  if (encoding === "DW_ATE_float") return "float";
  return encoding === "DW_ATE_signed" ? "signed" : "unsigned";
}
