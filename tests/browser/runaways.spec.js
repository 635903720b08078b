import { createServer } from "node:http";
import { expect, test } from "./support/app.js";
import { Workbench } from "./support/code.js";
import { dataFile, listen } from "./support/site.js";

const STUBBORN = "while True:\n try:\n  print('x' * 99)\n except BaseException:\n  pass";
const DEEP =
  "import sys, functools\nsys.setrecursionlimit(10**8)\nf = functools.cache(lambda n: f(n + 1))\nf(0)";

// They share one test, since starting Python is most of the time that each takes.
test("each kind of runaway ends in a message, and the next program runs", async ({ app, page }) => {
  const bench = new Workbench(app);
  await page.clock.install();
  await bench.open();
  await bench.run("print('before')\nwhile True: pass");
  await expect(async () => {
    await page.clock.fastForward(2000);
    await expect(app.notice).toContainText("more than 10 seconds", { timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(bench.output).toHaveText("before");
  await bench.expectUsable();

  for (const [code, message] of [
    ["def f(): f()\nf()", "at line 1. RecursionError"],
    ["all = []\nwhile True: all.append([0] * 10**6)", "at line 2. MemoryError"],
    [STUBBORN, "printed too much"],
    [DEEP, "RecursionError"],
  ]) {
    app.expectedErrors = code === DEEP ? /./ : null;
    await bench.run(code);
    await expect(app.notice).toContainText(message);
    if (code !== STUBBORN) await expect(bench.output).toHaveText("");
    await bench.expectUsable();
  }
});

test("the page stays live, Stop ends a run or a check, and Run takes over from either", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.write("while True: pass");
  for (const button of ["code-run", "code-check"]) {
    await page.getByTestId(button).click();
    await app.cell(1, 2).click();
    await app.button("Stop").click();
    await expect(page.getByTestId("code-status")).toHaveText("Stopped.");
  }
  await page.getByTestId("code-run").dblclick();
  await bench.expectUsable();
  await bench.run("import builtins\nbuiltins.print = None\nleft = 1");
  await expect(bench.output).toHaveText("");
  await bench.run("print('left' in globals())");
  await expect(bench.output).toHaveText("False");
});

test("a program reaches neither the page, nor its storage, nor the network", async ({ app }) => {
  const requests = [];
  const server = createServer((request, response) => response.end(requests.push(request.url) + ""));
  server.on("connection", () => requests.push("connection"));
  const { origin, close } = await listen(server);
  app.expectedErrors = /./;
  const bench = new Workbench(app);
  await bench.open();
  await bench.run(dataFile("reach-out.py").replace("SERVER", origin));
  await expect(bench.output).toContainText("opened: []");
  expect(requests).toEqual([]);
  close();
});
