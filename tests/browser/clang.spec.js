// C and C++ in the page. Starting the compiler is slow, so each test does much.
import { readdirSync, statSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "./support/app.js";
import { Workbench } from "./support/code.js";
import { dataFile, dataTable, fullBoard } from "./support/site.js";

const inMain = (body, globals = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${globals}\nint main() {\n${body}\n}`;
const USABLE = inMain('puts("42");');

test("a class gets the command's symptoms, a table, its mistakes and a CSV", async ({
  app,
  page,
}) => {
  test.slow();
  const symptoms = dataTable("symptoms.tsv").filter(([path]) => /\.(c|cpp)$/.test(path));
  const files = Object.fromEntries(symptoms.map(([path]) => [path.split("/")[1], dataFile(path)]));
  const bench = new Workbench(app);
  await bench.open();
  await bench.drop({
    ...files,
    "=notes.docx": "PK",
    "Main.java": dataFile("right-programs/plain.java"),
  });
  const rows = page.getByTestId("class-table").locator("tbody tr");
  await expect(rows).toHaveCount(symptoms.length + 1, { timeout: 900_000 });
  await page.locator(".class-card").getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Skipped, as no programs: =notes.docx.")).toBeVisible();
  await expect(rows.filter({ hasText: "Main.java" })).toContainText("cannot run Java");
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await expect(page.locator(".mistake h4").first()).toContainText("2 programs: ");

  for (const [path, symptom] of symptoms) {
    await app.button(path.split("/")[1]).click();
    await expect(page.locator(".visitor")).toHaveText(path.split("/")[1]);
    await expect
      .soft(bench.verdict, path)
      .toHaveAttribute("data-symptom", symptom, { timeout: 5000 });
  }
  await app.button("board-too-small.cpp").click();
  await expect(page.locator(".failed-line")).toContainText("cin >> maze[i][j];");
  await bench.write("int edited;");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("drafts");

  const table = await app.download(app.button("Save as CSV"));
  expect(table).toMatch(/^\ufeffProgram,Verdict,Mistake/);
  expect(table).toContain("\nglobal-named-count.cpp,Accepted,,,own-names");
});

test("each error, crash and runaway is explained at its line, and the next program runs", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  await bench.open();
  await bench.expectUsable(USABLE);
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("c");
  for (const [code, line, words] of [
    [
      inMain("int a = 1;\nb = a;"),
      6,
      "does not compile at line 6. use of undeclared identifier 'b'",
    ],
    [
      inMain("int i = 4;\na[i] = 1;", "int a[4];"),
      6,
      "index 4 out of bounds for type 'int[4]'. It reads or writes",
    ],
    [
      inMain('char row[9];\nscanf("%s %s %s", row, row, g);', "char g[3];"),
      6,
      "past the end of an array",
    ],
    [inMain("p = (char *)2000000000;\nreturn *p;", "char *volatile p;"), 6, "segmentation fault"],
    [inMain("int z = 0;\nreturn 1 / z;"), 6, "division by zero. The right side"],
    [inMain("f(1);", "void f(int n) { f(n + 1); }"), 3, "without reaching a base case"],
    [
      inMain("for (;;) *(p = malloc(1 << 24)) = 1;", "char *volatile p;"),
      5,
      "over 512 MB of memory",
    ],
    [inMain('scanf("%d", n);', "int n, huge[9000][9000];"), 5, "not an address"],
    [inMain('for (;;) puts("1");'), 0, "printed too much"],
    [
      "#include <vector>\nint main() {\nstd::vector<int> v(2);\nreturn v[2];\n}",
      4,
      "out of bounds",
    ],
  ]) {
    await bench.run(code);
    await expect(app.notice).toContainText(words);
    if (line) await expect(page.locator(".failed-line")).toHaveAttribute("data-line", `${line}`);
  }

  await bench.run(inMain("for (;;);"));
  await expect(page.getByTestId("code-status")).toHaveText("Running…");
  await app.button("Stop").click();
  await bench.expectUsable(inMain('system("pause"); puts("42");'));

  // Wasm has no way out but what it imports, and no file but its three streams.
  const imported = (module, name) =>
    `__attribute__((import_module("${module}"), import_name("${name}"))) int way(int);`;
  for (const [module, name] of [
    ["env", "fetch"],
    ["env", "constructor"],
    ["constructor", "constructor"],
  ]) {
    await bench.run(inMain('puts("ran"); return way(0);', imported(module, name)));
    await expect(app.notice).toContainText(`"${module}"`);
    await expect(bench.output).toHaveText("");
  }
  await bench.expectUsable(inMain('printf("%d", fopen("/", "r") || fopen("a", "w") ? 0 : 42);'));
});

test("Watch shows the person's own lines, their variables, and what each call adds", async ({
  app,
  page,
}) => {
  const bench = new Workbench(app);
  const variables = page.getByTestId("variables");
  const sentence = page.getByTestId("narration");
  await bench.open();
  await bench.write(dataFile("right-programs/global-named-count.cpp"));
  await page.getByTestId("code-watch").click();
  await expect(bench.output).toHaveText("4");
  while (!(await sentence.textContent()).includes("dfs(1, 1) begins"))
    await app.press("ArrowRight");
  await expect(page.getByTestId("running-line")).toHaveText("void dfs(int x, int cnt) {");
  await expect(variables).toContainText("x = 1cnt = 1");
  await expect(variables).toContainText('maze = ["#..", ".##", "..#", "", …]');
  await app.press("ArrowLeft");
  await expect(variables.locator(".new")).toHaveText("vis = [true, false, false, false, …]");
  await app.press("ArrowRight");
  await app.choose("Out");
  await expect(sentence).toContainText("dfs(1, 1) returns. It added 3 to count.");
  await expect(page.getByTestId("own-stack").getByRole("button")).toHaveCount(3);

  await page.evaluate((link) => (location.hash = link), `board=${fullBoard(8)}&k=8&view=code`);
  await expect(app.cell(8, 8)).toBeVisible();
  await page.getByTestId("code-watch").click();
  await expect(app.notice).toContainText("first 250,000 steps");

  await bench.write(`#include <string>
#include <vector>
struct Point { int x; char c; };
int main() {
  Point p = {-3, '#'};
  int n = 2, grid[n][n];
  grid[0][0] = grid[0][1] = grid[1][0] = 1, grid[1][1] = 4;
  std::vector<std::string> rows = {"#.", "longer than eleven"};
  std::vector<bool> used(2); used[1] = true;
  long long big = 1LL << 40;
  return 0;
}`);
  await page.getByTestId("code-watch").click();
  await app.choose("End");
  await expect(variables.getByRole("listitem")).toHaveText([
    "p = {x: -3, c: '#'}",
    "n = 2",
    "grid = [[1, 1], [1, 4]]",
    'rows = ["#.", "longer than eleven"]',
    "used = [false, true]",
    "big = 1099511627776",
  ]);
  await expect(page.getByLabel("Go to step (G)")).toHaveValue("8");
});

test("a program gets into the editor from wherever it is put", async ({ app, page }) => {
  const bench = new Workbench(app);
  const language = page.getByLabel("Language", { exact: true });
  await app.open();
  await page.getByRole("link", { name: "Debug" }).click();
  await expect(bench.editor).toContainText("Paste your program");
  await app.button("C++").click();
  await expect(bench.editor).toContainText("long long dfs(int row, int placed) {");

  await bench.drop({ "a.c": Buffer.from("// \xc6\xe5\xc5\xcc\r\nint n;", "latin1") });
  await expect(bench.editor).toHaveText("// 棋盘int n;");
  await expect(language).toHaveValue("c");
  await language.selectOption("cpp");
  await page.reload();
  await expect(language).toHaveValue("cpp");
  await bench.write(dataFile("right-programs/plain.py"));
  await expect(language).toHaveValue("python");
  await bench.drop({ "photo.png": "x" });
  await expect(app.notice).toContainText("no C, C++ or Python program in photo.png");

  await page.getByRole("link", { name: "Paste its output" }).click();
  await page.getByTestId("own-output").fill(USABLE);
  await expect(bench.editor).toContainText('puts("42");');
  await expect(app.button("Draft 3")).toBeVisible();

  await app.open("view=search");
  await page.getByLabel("Language", { exact: true }).selectOption("C++");
  await app.button("Edit and run").click();
  await expect(bench.editor).toContainText("used[col] = true;");
});

test("no file of the site is too large for a static host", () => {
  const sizes = readdirSync("dist", { recursive: true }).map(
    (name) => statSync(`dist/${name}`).size,
  );
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
});
