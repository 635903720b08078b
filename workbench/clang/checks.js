// What the compiler's checks call when a program does something undefined.
// The complaints are worded as the sanitizers of `rookery check` word them.
import { GUARD_BYTES } from "./instrument.js";

const GUARD = 0xa5;

/** A check has stopped the program. */
export class Caught extends Error {}

/**
 * @param {Task["mode"]} mode
 * @param {() => WebAssembly.Memory} memory
 * @returns {Record<string, Function>}
 */
export function checks(mode, memory) {
  /** @type {(complaint: string) => never} */
  const stop = (complaint) => {
    throw new Caught(complaint);
  };
  /** @type {(complaint: string) => () => void} What a judge's build gets away with. */
  const mild = (complaint) => () => mode === "sanitised" && stop(complaint);
  const overflow = mild("signed integer overflow");
  /** @type {number[]} */
  const guards = [];
  /** @type {(at: number) => Uint8Array} */
  const guardAt = (at) => new Uint8Array(memory().buffer, at, GUARD_BYTES);

  return {
    __ubsan_handle_add_overflow: overflow,
    __ubsan_handle_sub_overflow: overflow,
    __ubsan_handle_mul_overflow: overflow,
    __ubsan_handle_negate_overflow: overflow,
    __ubsan_handle_shift_out_of_bounds: mild("shift by a negative or too large number"),
    __ubsan_handle_vla_bound_not_positive: mild("the length of an array is not positive"),
    rookery_no_return: mild("execution reached the end of a function without returning a value"),
    __ubsan_handle_divrem_overflow: () => stop("division by zero"),
    __ubsan_handle_type_mismatch_v1: () => stop("use of a null pointer"),
    rookery_no_address: () =>
      stop("segmentation fault (SIGSEGV): scanf was given a value, not an address"),
    rookery_library_check: () => stop("index out of bounds for a vector, a string or the like"),
    /** @type {(data: number, index: number) => void} */
    __ubsan_handle_out_of_bounds(data, index) {
      if (mode !== "plain") stop(outOfBounds(new DataView(memory().buffer), data, index));
    },
    /** @type {(at: number) => void} */
    rookery_guard(at) {
      if (mode === "plain") return;
      guards.push(at);
      guardAt(at).fill(GUARD);
    },
    rookery_check_guards() {
      const isSpoilt = guards.some((at) => guardAt(at).some((byte) => byte !== GUARD));
      if (isSpoilt) stop("global-buffer-overflow: it wrote past the end of an array");
    },
  };
}

/**
 * @param {DataView} view
 * @param {number} data It has a place in the source, and then describes the array and the index.
 * @param {number} handle The index, or the address of one that has 64 bits.
 * @returns {string}
 */
function outOfBounds(view, data, handle) {
  // A description is two bytes of kind, two of size, and the type's name.
  const arrayType = view.getUint32(data + 12, true);
  const indexType = view.getUint32(data + 16, true);
  const isWide = view.getUint16(indexType + 2, true) >> 1 > 5;
  const [name] = new TextDecoder()
    .decode(new Uint8Array(view.buffer, arrayType + 4, 99))
    .split("\0");
  return `index ${isWide ? view.getBigInt64(handle, true) : handle} out of bounds for type ${name}`;
}
