// The Debug tab's three steps, and its verdicts.
import { execFileSync } from "node:child_process";
import { PHONE, expect, test as base } from "./support/app.js";

const test = base.extend({
  debug: async ({ app, page }, use) => {
    await app.open("view=judge");
    const verdict = page.getByTestId("verdict");
    await use({
      verdict,
      own: page.getByTestId("own-output"),
      expectSymptom: (symptom) => expect(verdict).toHaveAttribute("data-symptom", symptom),
      /** Makes the test file the input, and gives it with its right answers. */
      async useTestFile() {
        await page.getByTestId("use-test-file").click();
        await expect(page.getByText("250 answers")).toBeVisible();
        const input = await page.getByTestId("judge-input").inputValue();
        return { input, right: await page.getByTestId("judge-output").textContent() };
      },
    });
  },
});

const runWrong = (name, input) =>
  execFileSync("python3", [`tests/data/wrong-programs/${name}.py`], { input }).toString();

async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.press("ControlOrMeta+V");
}

test("download, run and paste lead to a small failing board", async ({ app, page, debug }) => {
  await expect(page.getByText("POJ 1321")).toBeVisible();
  const input = await app.download(app.button("Download test file"));
  await app.button("Python").click();
  await app.button("Copy the command").click();
  await app.expectCopied("python3 -u solution.py < test.in");
  await paste(app, runWrong("first-rook-not-checked", input));
  await expect(page.getByTestId("judge-input")).toHaveValue(input);
  await debug.expectSymptom("too-many");
  await expect(page.locator(".sign h4")).toHaveText(["It lets rooks share a column"]);
  await expect(debug.verdict).toContainText("None of the known bugs");
  await expect(app.placements).toHaveCount(1);
  await app.button("Copy it as input").click();
  await app.expectCopied("2 2\n##\n#.\n-1 -1\n");
  await app.button("Open it on the board").click();
  await app.expectBoard("##/#.");
});

test("only a strong input accepts a program", async ({ app, page, debug }) => {
  await debug.own.fill("2\n1");
  await debug.expectSymptom("untested");
  await expect(debug.verdict).not.toContainText("Accepted");
  await page.getByLabel("Seed").fill("week 3");
  const { input, right } = await debug.useTestFile();
  await app.button("Copy the test input").click();
  await app.expectCopied(input);
  await debug.own.fill(right);
  await debug.expectSymptom("none");
  await page.reload();
  await expect(debug.verdict).toContainText("Accepted");
});

test("what a console adds is left aside, and said to be", async ({ app, debug }) => {
  const { input, right } = await debug.useTestFile();
  await app.fillLong(debug.own, `${input}${right}\nProcess finished with exit code 0\n`);
  await debug.expectSymptom("none");
  await expect(debug.verdict).toContainText("“Process finished with exit code 0”");
  await expect(debug.verdict).toContainText("A copy of the input");
});

test("the test file's output is recognised in a new tab", async ({ app, debug }) => {
  const { right } = await debug.useTestFile();
  await app.button("Sample").click();
  await debug.own.fill(right);
  await debug.expectSymptom("none");
  await debug.own.fill(right.split("\n").slice(0, 247).join("\n"));
  await debug.expectSymptom("timeout");
  await debug.own.fill(right.split("\n").slice(0, 30).join("\n"));
  await app.button("Check it against the test file").click();
  await expect(debug.verdict).toContainText("30 answers for 250 cases");
});

test("an output for another seed is not called wrong", async ({ app, page, debug }) => {
  await page.getByLabel("Seed").fill("week 3");
  const { right } = await debug.useTestFile();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await debug.own.fill(right);
  await debug.expectSymptom("none");
  await page.getByLabel("Seed").fill("week 4");
  await expect(debug.verdict).toContainText("seems to be for another test file");
  await app.expectNoSidewaysScroll();
});

test("a case that another spoils is copied with it", async ({ app, page, debug }) => {
  const { right } = await debug.useTestFile();
  let total = 0;
  await debug.own.fill(right.replace(/\d+/g, (answer) => (total += Number(answer))));
  await debug.expectSymptom("state");
  await expect(page.locator(".cause h4")).toHaveText(["The total is not reset"]);
  await app.button("Copy both cases as input").click();
  await app.expectCopied("1 1\n#\n1 1\n#\n-1 -1\n");
});

test("a leak opens the lab on a board that shows the bug", async ({ app, page, debug }) => {
  await page.getByTestId("judge-input").fill("1 1\n#\n1 1\n#\n-1 -1");
  await debug.own.fill("1\n0");
  await app.button("See it in the Bug lab").click();
  await app.button("Show the answers").click();
  await expect(page.getByText("1 too few on this board")).toBeVisible();
  await expect(page.getByRole("link", { name: "Debug" })).toHaveAttribute("aria-current", "page");
  await page.getByRole("link", { name: "Paste its output" }).click();
  await debug.expectSymptom("state");
});

test("a crash, silence and untidy output each get a verdict", async ({ app, debug }) => {
  await app.button("It printed nothing").click();
  await expect(debug.verdict).toContainText("It prints no answer");
  for (const [printed, symptom, words] of [
    ["Segmentation fault (core dumped)", "crash", "It crashes"],
    ["2", "output", "1 answer for 2 cases"],
    ["2\n1\n0", "output", "end marker"],
    ["0\n0\n0\n0\n0", "output", "out of step"],
    ["<b>n?</b>\n2\n1", "output", "Line 1 is not just a number: “<b>n?</b>”"],
  ]) {
    await debug.own.fill(printed);
    await expect(debug.verdict).toContainText(words);
    await debug.expectSymptom(symptom);
  }
});

test("an input pasted onto the page is still an input", async ({ app, page, debug }) => {
  await paste(app, "2 1\n##\n##\n-1 -1\n");
  await expect(page.getByTestId("judge-output")).toHaveText("4");
  await expect(debug.own).toHaveValue("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the verdict comes into view, and a cause leads to the lab", async ({
    app,
    page,
    debug,
  }) => {
    await debug.own.fill("2\n16");
    await expect(debug.verdict.getByRole("heading").first()).toBeInViewport();
    await expect(page.locator(".cause h4").first()).toHaveText("Tests row instead of placed");
    await app.expectNoSidewaysScroll();
    await app.button("See it in the Bug lab").first().tap();
    await app.button("Show the answers").tap();
    await expect(page.getByTestId("bug-answer")).toHaveText("16");
  });
});
