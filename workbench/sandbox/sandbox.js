// A worker that does one task at a time. Nothing else can interrupt a task, so stopping ends the worker.

export class Sandbox {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown> | undefined} */
  started;

  /**
   * @param {import("../download.js").Download} download
   * @param {string} script The name of the worker's own file.
   * @param {string[]} needs The names of the files that it is sent at its start.
   */
  constructor(download, script, needs) {
    this.download = download;
    this.script = script;
    this.needs = needs;
  }

  /**
   * Starts a worker, unless one is there.
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async start(signal) {
    const files = await this.download.get(signal);
    this.started ??= this.newWorker(files);
    try {
      await this.started;
    } catch (error) {
      this.stop();
      this.download.forget();
      throw error;
    }
  }

  /**
   * @param {Files} files
   * @returns {Promise<unknown>}
   */
  newWorker(files) {
    // A worker from a data: address belongs to no site, so the browser keeps ours from it.
    const script = new TextDecoder().decode(files[this.script]);
    const escaped = script.replace(/[%#\n\r\t]/g, encodeURIComponent);
    const worker = new Worker(`data:text/javascript,${escaped}`, { type: "module" });
    this.worker = worker;
    const needed = Object.fromEntries(this.needs.map((name) => [name, files[name]]));
    worker.postMessage({ files: needed, touchPoints: navigator.maxTouchPoints });
    return new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error(`${this.script} could not start`));
    });
  }

  /**
   * The caller must abort one task before it starts another.
   * @param {Task | Order | Source} task
   * @param {number} limit In milliseconds.
   * @param {AbortSignal} signal
   * @returns {Promise<Outcome>}
   */
  async run(task, limit, signal) {
    await this.start(signal);
    signal.throwIfAborted();
    const worker = /** @type {Worker} */ (this.worker);
    return new Promise((resolve) => {
      const output = { printed: "", logged: "" };
      /** @type {(result: Result) => void} */
      const finish = (result) => {
        clearTimeout(timer);
        signal.onabort = worker.onmessage = worker.onerror = null;
        if (result.spoils) this.replaceWorker();
        resolve({ ...NOTHING_SAID, ...result, ...output });
      };
      const timer = setTimeout(() => finish({ ending: "timed-out", spoils: true }), limit);
      signal.onabort = () => finish({ ending: "timed-out", spoils: true });
      worker.onerror = ({ message }) =>
        finish({ ending: "crashed", complaint: message, spoils: true });
      worker.onmessage = ({ data }) => {
        if (Array.isArray(data)) output[/** @type {keyof Output} */ (data[0])] += data[1];
        else finish(data);
      };
      worker.postMessage(task);
    });
  }

  /** The next one starts while the person reads. The next task hears of a failure. */
  replaceWorker() {
    this.stop();
    this.start(new AbortController().signal).catch(() => {});
  }

  stop() {
    this.worker?.terminate();
    this.worker = this.started = undefined;
  }
}

const NOTHING_SAID = { complaint: "", line: 0, trace: "", isCaught: false, ignoredInput: false };
