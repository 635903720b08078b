// Takes from the worker all that a program could use to reach outside it.

const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

/** The globals that stay: JavaScript's own, and the few that a program's runtime needs. None leads anywhere. */
const HARMLESS = new RegExp(
  `^(${[
    "Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|RegExp|Math|JSON|Reflect|Proxy",
    "Promise|(Weak)?(Map|Set)|WeakRef|FinalizationRegistry|Iterator|\\w*Error|isFinite|isNaN",
    "parse(Int|Float)|ArrayBuffer|DataView|\\w+\\d+(Clamped)?Array|WebAssembly|Text(En|De)coder",
    "globalThis|self|constructor|console|performance|crypto|(set|clear)Timeout|queueMicrotask",
  ].join("|")})$`,
);

export function confine() {
  // Some globals, such as fetch, belong to a prototype of the global object.
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!HARMLESS.test(name)) Reflect.deleteProperty(owner, name);
    }
  }

  // The program sees the refusal as an allocation that fails.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (wanted > MAX_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
