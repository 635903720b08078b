// Packs bytes into an element that static/start.js can read. LZMA leaves a fifth less than gzip.
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { STREAMS, join, walk } from "../../static/streams.js";
import { unpack } from "../../static/unpack.js";

const CODE_SECTION = 10;
const XZ = ["--format=lzma", "--lzma1=preset=9e,lc=4,lp=0,pb=0,dict=1MiB"];

/**
 * Where a module's code ends and its data begins.
 * @param {Buffer} wasm
 * @returns {number}
 */
export function codeEnd(wasm) {
  for (let at = 8; at < wasm.length;) {
    const section = wasm[at++];
    let [size, weight] = [0, 1];
    do [size, weight] = [size + (wasm[at] & 0x7f) * weight, weight * 0x80];
    while (wasm[at++] >= 0x80);
    at += size;
    if (section === CODE_SECTION) return at;
  }
  throw new Error("The module has no code");
}

/**
 * @param {string} id
 * @param {Buffer} bytes
 * @param {number} code How many of the bytes, from the start, are wasm code.
 * @returns {string}
 */
export function dataBlock(id, bytes, code) {
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAMS }, () => []);
  let at = 0;
  walk(code, (stream) => {
    streams[stream].push(bytes[at]);
    return bytes[at++];
  });
  const input = Buffer.concat([Buffer.from(streams.flat()), bytes.subarray(code)]);
  const [packed, sizes] = [
    execFileSync("xz", XZ, { input }),
    streams.map((stream) => stream.length),
  ];
  assert(bytes.equals(join(unpack(packed, bytes.length), sizes)), "the data must unpack");
  return `<script type="application/octet-stream" id="${id}" data-sizes="${[bytes.length, ...sizes]}">${packed.toString("base64")}</script>`;
}
