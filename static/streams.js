// Wasm packs smaller when operands of one kind lie together, apart from their instructions.

export const STREAMS = 4;

/**
 * Calls `next` for each of `length` bytes of code, with the stream that it belongs in. Splitting
 * and joining both use this walk, so mistaking a byte for an instruction does no harm.
 * @param {number} length
 * @param {(stream: number) => number} next Gives the byte.
 * @returns {void}
 */
export function walk(length, next) {
  /** @type {(stream: number) => void} */
  const operand = (stream) => {
    while (length-- > 0 && next(stream) >= 0x80);
  };
  while (length-- > 0) {
    const code = next(0);
    const isMemory = code >= 0x28 && code <= 0x3e;
    if (isMemory || code === 0x10) operand(0); // an alignment, or a function
    if (isMemory || code === 0x41) operand(1); // an offset, or a constant
    if (code >= 0x20 && code <= 0x22) operand(2); // a local
    if (code === 0x0c || code === 0x0d) operand(3); // a label
  }
}

/**
 * @param {Uint8Array} split The streams, then the bytes that follow the code.
 * @param {number[]} sizes Of each stream.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function join(split, sizes) {
  let [length, at] = [0, 0];
  const places = sizes.map((size) => (length += size) - size);
  const whole = split.slice();
  walk(length, (stream) => (whole[at++] = split[places[stream]++]));
  return whole;
}
