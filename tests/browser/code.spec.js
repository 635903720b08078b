import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { Workbench } from "./support/code.js";
import { dataFile, fullBoard, serveSite } from "./support/site.js";

const IN_C = '#include <stdio.h>\nint main() { puts("42"); }';

test("a listing is run on the board, and its calls are compared with ours", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await app.open("board=100-011-001&k=2&view=search");
  await app.button("Edit and run").click();
  await bench.editor.press("Control+Enter");
  await expect(bench.output).toHaveText("4");
  await expect(page.getByTestId("code-expected")).toHaveText("4");
  const calls = await page.getByTestId("code-calls").textContent();
  await expect(page.getByText(`Our plain search makes ${calls},`)).toBeVisible();
  await page.getByTestId("code-check").click();
  await expect(bench.verdict).toHaveAttribute("data-symptom", "none");
});

test("a broken listing is checked, and stepped through on its smallest failing board", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await app.open("view=bugs&bug=no-skip");
  await app.button("Edit and run").click();
  await bench.expectStarted();
  await page.getByTestId("code-check").click();
  await expect(bench.verdict).toHaveAttribute("data-symptom", "too-few");
  await expect(bench.verdict).toContainText("Never skips a row");
  await page.getByTestId("find-step").click();
  await expect(page.getByRole("grid").getByRole("row")).toHaveCount(2);
  await expect(bench.output).toHaveText("1");
  await expect(page.getByTestId("code-expected")).toHaveText("2");

  const sentence = page.getByTestId("narration");
  await app.choose("Start");
  while (!(await sentence.textContent()).includes("dfs(1, 1) begins"))
    await app.press("ArrowRight");
  await expect(page.locator(".running-line")).toHaveText("def dfs(row, placed):");
  await expect(page.getByTestId("variables")).toContainText("row = 1placed = 1");
  await expect(page.getByTestId("variables")).toContainText("True");
  await expect(page.getByTestId("own-stack").getByRole("button")).toHaveText([
    "dfs(1, 1)",
    "dfs(0, 0)",
    "The program",
  ]);
  await app.choose("Out");
  await expect(sentence).toContainText("dfs(1, 1) returns 1.");
  await expect(page.getByRole("treeitem").last().locator("text")).toHaveText("1");
  await app.button("Back").click();
  await expect(page.locator(".running-line")).toHaveText("return 1");

  // A key in the editor is for the editor, and an edit ends the watching.
  await bench.editor.press("Control+End");
  await page.keyboard.type("#?p");
  await expect(sentence).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(bench.verdict).toContainText("before your latest edit");
});

test("the wrong programs get the symptoms that they get on the command line", async ({
  app,
  page,
}) => {
  const symptoms = {
    "first-rook-not-checked.py": "too-many",
    "stops-at-first-success.py": "too-few",
    "tiles-choose-k.py": "too-many",
    "too-slow-all-orders-then-divide.py": "timeout",
    "wrong-next-row-with-pruning.py": "too-many",
  };
  const names = readdirSync("tests/data/wrong-programs").filter((name) => name.endsWith(".py"));
  const bench = new Workbench(app);
  await bench.open();
  for (const name of names) {
    await bench.write(dataFile(`wrong-programs/${name}`));
    await page.getByTestId("code-check").click();
    await expect(page.getByText("before your latest edit")).toHaveCount(0);
    await expect(bench.verdict, name).toHaveAttribute("data-symptom", symptoms[name], {
      timeout: 120_000,
    });
  }
});

test("an exception marks its line, output stays text, and a judge's usual tricks work", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.run('print("<b>车</b>")\nboard = []\nboard[2]\n');
  await expect(app.notice).toContainText("at line 3. IndexError");
  await expect(page.locator(".failed-line")).toHaveText("board[2]");
  await expect(bench.output).toHaveText("<b>车</b>");
  await bench.run("x = 1\nif x\n");
  await expect(app.notice).toContainText("at line 2. SyntaxError");
  for (const [index, read] of [
    "open(0).read()",
    "input()",
    "sys.stdin.buffer.readline().decode()",
  ].entries()) {
    await bench.run(`import sys\nprint(${index}, ${read}[:3], end="")\nsys.stdout.close()\nexit()`);
    await expect(bench.output).toHaveText(`${index} 3 2`);
    await expect(app.notice).toHaveCount(0);
  }

  for (const [index, code] of [
    "threading.stack_size(2**26); t = threading.Thread(target=print, args=[0]); t.start(); t.join()",
    "sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)",
    "atexit.register(print, 2)",
    "sys.__stdout__.write(sys.__stdin__.read(1)); print('note', file=sys.stderr)",
  ].entries()) {
    await bench.run(`import atexit, io, sys, threading\n${code}`);
    await expect(bench.output).toHaveText(`${index}`);
  }
  await expect(page.getByTestId("code-logged")).toHaveText("note");

  for (const [index, code] of [
    "import fileinput\nprint(next(fileinput.input())[0] == '3' and 0)",
    "import fileinput\nprint(next(fileinput.input())[0] == '3' and 1)",
    "import io, sys\nout = io.TextIOWrapper(sys.stdout.buffer)\nout.write('2')",
    "import resource\nwrite = open(1, 'w').write\nwrite(open('/dev/stdin').read(1))",
    "import os\nprint(len(__file__) and 4, flush=True)\nos._exit(0)\nprint(9)",
  ].entries()) {
    await bench.run(code);
    await expect(bench.output).toHaveText(`${index}`);
    await expect(app.notice).toHaveCount(0);
  }
});

test("any functions are followed, for 250,000 steps, and then a smaller board is offered", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  const stack = page.getByTestId("own-stack").getByRole("button");
  await bench.open(`board=${fullBoard(8)}&k=8`);
  await bench.write(dataFile("right-programs/plain.py"));
  await page.getByTestId("code-watch").click();
  await expect(app.notice).toContainText("first 250,000 steps");
  await app.choose("End");
  await expect(page.getByLabel("Go to step (G)")).toHaveValue("250,000");
  await expect(stack.first()).toHaveText(/^dfs\(\d, \d\)$/);
  await app.button("Watch a small board").click();
  await app.expectBoard("#../.##/..#");
  await expect(bench.output).toHaveText("4");
  await expect(page.getByTestId("code-expected")).toHaveText("4");
  await expect(app.notice).toHaveCount(0);

  // A method, a function inside it, and a lambda.
  await bench.write(
    "class A:\n def 数(self, n):\n  self.seen = n\n  def inner(m):\n   return (lambda x: [x])(m)\n  return inner(n + 1)\nA().数(5)\n",
  );
  await page.getByTestId("code-watch").click();
  await expect(page.getByTestId("code-calls")).toHaveText("3");
  await app.choose("End");
  await app.press("ArrowLeft");
  await expect(page.getByTestId("narration")).toContainText("数(5) returns [6].");
  await expect(page.getByTestId("variables")).toContainText("self.seen = 5");
  await app.press("ArrowLeft", "ArrowLeft");
  await expect(stack).toHaveText([/\(6\)$/, "inner(6)", /数\(5\)$/, "The program"]);
});

test("a program that logs, swallows exceptions or forgets to return gets a true reply", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open(`board=${fullBoard(7)}&k=4`);
  await bench.check(dataFile("right-programs/logs-to-standard-error.py"));
  await expect(bench.verdict).toHaveAttribute("data-symptom", "none");

  await bench.write(dataFile("right-programs/bare-except.py"));
  await page.getByTestId("code-watch").click();
  await expect(app.notice).toContainText("first 250,000 steps");
  await expect(page.getByText("Not right on this board")).toHaveCount(0);

  await bench.check("input()\nprint((lambda: None)())");
  await expect(bench.verdict).toContainText("It prints None");
  await bench.check("x = 1\nif x\n");
  await expect(bench.verdict).toHaveAttribute("data-symptom", "compile-error");
  await expect(page.locator(".failed-line")).toHaveText("if x");
});

test("a report and the history of edits belong to their draft, and outlast the view", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.check("print(1)");
  await expect(bench.verdict).toBeVisible();
  await page.getByRole("link", { name: "Count" }).click();
  await page.getByRole("link", { name: "Debug" }).click();
  await app.choose("中文");
  await app.choose("English");
  await expect(bench.verdict).toBeVisible();

  await app.button("Draft 1").click();
  await app.button("New draft").click();
  await expect(bench.verdict).toHaveCount(0);
  await app.button("Draft 2").click();
  await app.button(/^Draft 1/).click();
  await expect(bench.verdict).toBeVisible();
  await bench.editor.press("ControlOrMeta+z");
  await expect(bench.editor).toContainText("Paste your program");
});

test("drafts outlast a reload and a listing, follow another tab, and can be brought back", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await app.open("view=code");
  await bench.write("mine = 1");
  await app.open("view=search");
  await app.button("Edit and run").click();
  await expect(bench.editor).toContainText("used[col] = True");
  await page.reload();
  await app.button("Draft 2").click();
  await app.button(/^Draft 1/).click();
  await expect(bench.editor).toHaveText("mine = 1");

  const other = new Workbench(await app.inNewTab());
  await other.app.open("view=code");
  await other.app.button("Draft 2").click();
  await other.app.button(/^Draft 1/).click();
  await other.write("mine = 2");
  await expect(bench.editor).toHaveText("mine = 2");
  await bench.editor.press("ControlOrMeta+z");
  await expect(other.editor).toHaveText("mine = 1");
  await bench.write("mine = 2");

  await app.button("Draft 1").click();
  await app.button("Delete this draft").click();
  await expect(bench.editor).toContainText("def dfs");
  await app.button("Bring it back").click();
  await expect(bench.editor).toHaveText("mine = 2");
});

const offlineTest = test.extend({ serviceWorkers: "allow" });

offlineTest(
  "each language is fetched when it is first run, with its licences, and then works offline",
  async ({ app, page }) => {
    const site = await serveSite();
    app.url = site.url;
    const bench = new Workbench(app);
    await bench.open();
    await app.expectStored("icon-192.png");
    expect(site.sent.join()).not.toMatch(/python|clang|parser/);
    await bench.expectUsable();
    expect(site.sent.join()).not.toMatch(/clang/);
    await bench.expectUsable(IN_C);
    const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
    expect(readFileSync(`dist/${address}`, "utf8")).toMatch(
      /Mozilla Public License.*PYTHON SOFTWARE FOUNDATION.*Clang.*Apache License.*@codemirror\/view/s,
    );
    await app.expectStored("pyodide.asm.wasm");
    await app.expectStored("llvm.core.wasm.bin");
    site.close();
    await bench.open();
    await bench.expectUsable();
    await bench.expectUsable(IN_C);
  },
);

test("a download can be cancelled and tried again, or the other ways are offered", async ({
  app,
  page,
}) => {
  app.expectedErrors = /Failed to load/;
  const bench = new Workbench(app);
  await bench.open();
  await page.getByTestId("code-check").click();
  await expect(page.getByTestId("code-status")).toHaveText("Paste a program into the box first.");

  await page.context().route("**/llvm.core.wasm.bin", () => {}, { times: 1 });
  await bench.run(IN_C);
  await expect(page.getByTestId("code-loading")).toContainText("C and C++ compiler (27 MB, once)");
  await app.button("Stop").click();
  await expect(page.getByTestId("code-status")).toHaveText("Stopped.");
  await page
    .context()
    .route("**/llvm.core.wasm.bin", (route) => route.fulfill({ body: "cut" }), { times: 1 });
  app.expectedErrors = /./;
  await page.getByTestId("code-run").click();
  await expect(app.notice).toContainText("could not fetch or start");
  await app.button("Try again").click();
  await expect(bench.output).toHaveText("42");

  await bench.write(dataFile("right-programs/plain.java"));
  await expect(app.notice).toContainText("This looks like Java");

  app.url += "rookery.html";
  await app.open("view=code");
  await expect(app.notice).toContainText("cannot run programs");
  await app.button("Check a pasted output").click();
  await expect(page.getByTestId("own-output")).toBeVisible();
});
