// Fetching the files of one part of the site, once for each visit.

const SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript).src;

export class Download {
  /** The share that has come. */
  share = 0;
  /** @type {Files | undefined} */
  files;

  /** @param {Part} part */
  constructor(part) {
    this.part = part;
    this.bytes = part.bytes;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Files>}
   */
  async get(signal) {
    if (this.files) return this.files;
    let received = 0;
    this.share = 0;
    /** @type {(bytes: number) => void} */
    const onBytes = (bytes) => {
      received += bytes;
      this.share = received / this.bytes;
    };
    const entries = this.part.files.map(async (name) => {
      const address = new URL(`../${this.part.folder}/${name}`, SCRIPT);
      return [name, await fetchCounting(address, onBytes, signal)];
    });
    const files = Object.fromEntries(await Promise.all(entries));
    this.files = files;
    return files;
  }

  /** Its files may be what is at fault when a worker cannot start. */
  forget() {
    this.files = undefined;
    this.share = 0;
  }
}

/**
 * @param {URL} address
 * @param {(bytes: number) => void} onBytes
 * @param {AbortSignal} signal
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchCounting(address, onBytes, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}
