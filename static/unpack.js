// An LZMA decoder. The packaged ones weigh ten times as much, which the download cannot spare.

/** These must match the encoder's settings in scripts/site/pack.js: lc = 4, lp = 0, pb = 0. */
const CONTEXT_BITS = 4;
const HEADER_BYTES = 13;

// Where each group of probabilities starts in the one table.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_REPEAT_0 = 24;
const IS_REPEAT_1 = 36;
const IS_REPEAT_2 = 48;
const IS_LONG = 60;
const SLOT = 72;
const NEAR = SLOT + 4 * 64;
const ALIGN = NEAR + 128;
const MATCH_LENGTH = ALIGN + 16;
const REPEAT_LENGTH = MATCH_LENGTH + 274;
const LITERAL = REPEAT_LENGTH + 274;

/**
 * @param {Uint8Array} input A whole .lzma file.
 * @param {number} size The length of its contents.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(input, size) {
  const output = new Uint8Array(size);
  const odds = new Uint16Array(LITERAL + (0x300 << CONTEXT_BITS)).fill(1024);
  // The range, the code and the place in the input. Boxed numbers would be several times slower.
  const coder = Uint32Array.of(
    -1,
    new DataView(input.buffer, input.byteOffset).getUint32(HEADER_BYTES + 1),
    HEADER_BYTES + 5,
  );

  /** @returns {void} */
  function refill() {
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | input[coder[2]++];
  }

  /** @type {(index: number) => number} */
  const bit = (index) => {
    if (coder[0] < 1 << 24) refill();
    const chance = odds[index];
    const bound = Math.imul(coder[0] >>> 11, chance) >>> 0;
    if (coder[1] < bound) {
      coder[0] = bound;
      odds[index] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    coder[0] -= bound;
    coder[1] -= bound;
    odds[index] = chance - (chance >> 5);
    return 1;
  };

  /** @returns {number} */
  function evenBit() {
    if (coder[0] < 1 << 24) refill();
    coder[0] >>>= 1;
    if (coder[1] < coder[0]) return 0;
    coder[1] -= coder[0];
    return 1;
  }

  /** @type {(start: number, bits: number) => number} */
  const highFirst = (start, bits) => {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + bit(start + node);
    return node - (1 << bits);
  };

  /** @type {(start: number, bits: number) => number} */
  const lowFirst = (start, bits) => {
    let value = 0;
    for (let place = 0, node = 1; place < bits; place++) {
      node = 2 * node + bit(start + node);
      value |= (node & 1) << place;
    }
    return value;
  };

  /** @type {(start: number) => number} */
  const length = (start) => {
    if (!bit(start)) return 2 + highFirst(start + 2, 3);
    return bit(start + 1) ? 18 + highFirst(start + 18, 8) : 10 + highFirst(start + 10, 3);
  };

  /** @type {(run: number) => number} */
  const distance = (run) => {
    const slot = highFirst(SLOT + 64 * Math.min(run - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = 2 | (slot & 1);
    if (slot < 14) return (value << bits) + lowFirst(NEAR + (value << bits) - slot, bits);
    for (let left = bits; left > 4; left--) value = 2 * value + evenBit();
    return 16 * value + lowFirst(ALIGN, 4);
  };

  /** @type {(previous: number, expected: number) => number} */
  const literal = (previous, expected) => {
    const start = LITERAL + 0x300 * (previous >> (8 - CONTEXT_BITS));
    let node = 1;
    // Right after a match, the byte that would have continued it guides the bits until one differs.
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      node = 2 * node + bit(start + node + (agrees ? 0x100 << guess : 0));
      agrees &&= (node & 1) === guess;
    }
    return node;
  };

  const recent = new Int32Array(4);
  for (let at = 0, state = 0; at < size;) {
    if (!bit(IS_MATCH + state)) {
      output[at] = literal(at && output[at - 1], state < 7 ? -1 : output[at - recent[0] - 1]);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    let run = 1;
    let age = 3;
    let chosen;
    if (!bit(IS_REPEAT + state)) {
      run = length(MATCH_LENGTH);
      chosen = distance(run);
      state = state < 7 ? 7 : 10;
    } else {
      age =
        bit(IS_REPEAT_0 + state) && 1 + (bit(IS_REPEAT_1 + state) && 1 + bit(IS_REPEAT_2 + state));
      if (age > 0 || bit(IS_LONG + state)) run = length(REPEAT_LENGTH);
      chosen = recent[age];
      state = state >= 7 ? 11 : run === 1 ? 9 : 8;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = chosen;
    for (; run > 0; run--, at++) output[at] = output[at - chosen - 1];
  }
  return output;
}
