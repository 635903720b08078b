// The worker's side of a sandbox. Its first message brings its files, and each later one a task.

/** Each write is a message, and costs as much of the allowance as this many characters. */
const COST_OF_A_WRITE = 50;
const ALLOWANCE = { printed: 1_000_000, logged: 100_000 };

/** @type {(message: [keyof Output, string] | Result | "started") => void} */
const send = postMessage.bind(self);
let left = { ...ALLOWANCE };
let isOver = false;

/**
 * Ends the task. The page hears of it even if the program goes on.
 * @param {Result} result
 */
export function finish(result) {
  if (!isOver) send(result);
  isOver = true;
}

/**
 * @param {keyof Output} stream
 * @param {string} text
 */
export function write(stream, text) {
  if (isOver || left[stream] < 0) return;
  send([stream, text.slice(0, left[stream])]);
  left[stream] -= text.length + COST_OF_A_WRITE;
  // A judge allows any amount on standard error, so the rest of that is only dropped.
  if (left.printed < 0) finish({ ending: "flooded", spoils: true });
}

/**
 * @template T
 * @param {(files: Files) => Promise<(task: T) => Result | Promise<Result>>} start
 */
export function serve(start) {
  /** @type {Awaited<ReturnType<typeof start>> | undefined} */
  let perform;
  const fail = reportError.bind(self);
  addEventListener("message", async ({ data }) => {
    try {
      if (perform) {
        left = { ...ALLOWANCE };
        isOver = false;
        finish(await perform(data));
      } else {
        // Pyodide tells an iPad by this, to avoid a fault in its Safari. A worker does not have it.
        Object.defineProperty(navigator, "maxTouchPoints", { value: data.touchPoints });
        perform = await start(data.files);
        send("started");
      }
    } catch (error) {
      fail(error);
    }
  });
}
