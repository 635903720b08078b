// How long a large paste holds the page, and how much memory it takes.
import { judgeInput, time } from "./support.js";

const MIB = 2 ** 20;
const SIZES = [0.8, 8];

/** Each is repeated to make up the size. */
const INPUTS = {
  "8 × 8 cases": judgeInput(100).replace("-1 -1\n", ""),
  "1 × 1 cases": "1 1\n#\n",
  "Blank lines": "\n",
  "Lines of words": "a b\n",
  "Rows of a table": "Ann,x,,x\n",
  "One line of tiles": "#",
  "One line of cases": "2 1 #. .# ",
};
const OUTPUTS = {
  Answers: "1\n",
  "Debugging lines": "dfs 1 2\n",
  "Blank lines": "\n",
  "One line of answers": "1 ",
  "One number": "1",
};

/** A link, the element to paste into, and what to paste there. */
const PLACES = {
  "The page": ["", "body", INPUTS],
  "Count → Text": ["", "[data-testid=board-text]", INPUTS],
  "Judge’s input": ["view=judge", "[data-testid=judge-input]", INPUTS],
  "Your output": ["view=judge", "[data-testid=own-output]", OUTPUTS],
};

/** Runs in the page. Gives the longest time between two turns of a timer, until all is done. */
async function paste([selector, unit, bytes]) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", unit.repeat(Math.floor(bytes / unit.length)));
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  const isBusy = () => document.querySelector(".reading, .debug-view .late");
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  await turn();
  let last = performance.now();
  let longest = 0;
  let lastBusy = last;
  if (document.querySelector(selector).dispatchEvent(event)) throw new Error("It was not taken");
  // Laying out the result takes time too, so the watch goes on a little longer.
  while (last - lastBusy < 300 || isBusy()) {
    await turn();
    const now = performance.now();
    longest = Math.max(longest, now - last);
    if (isBusy() || now - last > 50) lastBusy = now;
    last = now;
  }
  return longest;
}

/** The wasm's memory, which never shrinks and so gives its peak, and JavaScript's heap. */
async function memory(page) {
  const session = await page.context().newCDPSession(page);
  const prototype = await session.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.result.objectId,
  });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return Math.max(...this.map((m) => m.buffer.byteLength)) }",
  });
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return result.value + usedSize;
}

async function measure(page, selector, unit, bytes) {
  if (selector.includes("board-text")) {
    await page.getByRole("button", { name: "Board", exact: true }).click();
    await page.getByRole("button", { name: "Text", exact: true }).click();
  }
  const before = await memory(page);
  const hold = await page.evaluate(paste, [selector, unit, bytes]);
  return { hold, growth: (await memory(page)) - before };
}

export async function* pastes(withPage) {
  for (const [Into, [link, selector, texts]] of Object.entries(PLACES)) {
    for (const [What, unit] of Object.entries(texts)) {
      const row = { Into, What };
      for (const size of SIZES) {
        const { hold, growth } = await withPage(link, (page) =>
          measure(page, selector, unit, size * MIB),
        );
        row[`Hold, ${size} MiB`] = time(hold);
        row[`Memory, ${size} MiB`] = `${(growth / (size * MIB)).toFixed(1)} ×`;
      }
      yield row;
    }
  }
}
