import { expect, test as base } from "./support/app.js";
import { dataFile } from "./support/site.js";

const test = base.extend({
  judge: async ({ app, page }, use) => {
    await app.open("view=judge");
    const ids = {
      input: "judge-input",
      output: "judge-output",
      own: "own-output",
      verdict: "verdict",
    };
    await use(
      Object.fromEntries(Object.entries(ids).map(([name, id]) => [name, page.getByTestId(id)])),
    );
  },
});

test("answers follow the typing, and an error points at its line", async ({ app, judge }) => {
  await expect(judge.output).toHaveText("2 1");
  await judge.input.fill("2 2\n##\n##\n2 1\n#.\n#");
  await expect(judge.output).toHaveText("2");
  await expect(app.notice).toContainText("Line 6: the row is too short");
  await app.button("Show line").click();
  await app.page.keyboard.type("##");
  await expect(judge.output).toHaveText("2 3");
  await app.button("Copy the output").click();
  await app.expectCopied("2\n3\n");
  expect(await app.download(app.button("Download the output"))).toBe("2\n3\n");
  await judge.input.fill("##\n##");
  await expect(app.notice).toContainText("no header");
});

test("a case opens on the board, and the text is still there afterwards", async ({
  app,
  page,
  judge,
}) => {
  await judge.input.fill(`1 1\n#\n20 2\n${`${"#".repeat(20)}\n`.repeat(20)}`);
  await expect(judge.output).toHaveText("1 72200");
  await app.button(/Case 2/).click();
  await app.expectCount(72200);
  await page.goBack();
  await expect(judge.output).toHaveText("1 72200");
});

test("ten thousand cases from a file are all answered, and can be taken back", async ({
  app,
  page,
  judge,
}) => {
  const text = "3 2\r\n#..\r\n.##\r\n..#\r\n".repeat(10_000) + "2 1\r\n#x\r\n";
  const file = { name: "in.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await page.locator(".judge-input [type=file]").setInputFiles(file);
  await expect(page.getByText("10,000 answers before the error")).toBeVisible();
  expect(await judge.output.textContent()).toBe("4\n".repeat(10_000));
  await app.button("Show line").click();
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  expect(await judge.input.evaluate(selected)).toBe("#x");
  await app.button("Bring back the previous input").click();
  await expect(judge.output).toHaveText("2 1");
});

test("a file goes to the box that it is dropped on", async ({ page, judge }) => {
  const drop = async (box, text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "file.txt"));
      return transfer;
    }, text);
    await box.dispatchEvent("drop", { dataTransfer });
  };
  await drop(judge.input, "2 1\n##\n##\n");
  await expect(judge.output).toHaveText("4");
  await drop(judge.own, "4\n");
  await expect(judge.verdict).toContainText("Right on the one case");
});

test("a flood of debugging lines is shown in part and read in full", async ({
  app,
  page,
  judge,
}) => {
  await page.evaluate(() => navigator.clipboard.writeText(`${"dfs 1 2\n".repeat(200_000)}2\n1\n`));
  await judge.own.focus();
  await app.press("ControlOrMeta+V");
  await expect(judge.verdict).toContainText("The first 2 answers are right");
  await expect(judge.own).toHaveValue("dfs 1 2\n".repeat(200));
});

test("a whole input pasted into the box replaces what is there", async ({ app, page, judge }) => {
  await page.evaluate(() => navigator.clipboard.writeText("2 1\n##\n##\n-1 -1\n"));
  await judge.input.press("ControlOrMeta+End");
  await app.press("ControlOrMeta+V");
  await expect(judge.output).toHaveText("4");
  await app.button("Bring back the previous input").click();
  await expect(judge.output).toHaveText("2 1");
});

test("counting can be cancelled and started again", async ({ app, page, judge }) => {
  const board = dataFile("boards/random-64.txt").split("\n").slice(0, 26);
  await app.fillLong(
    judge.input,
    `26 26\n${board.map((row) => row.slice(0, 26)).join("\n")}\n`.repeat(60),
  );
  await app.button("Cancel").click();
  await expect(page.getByText("Counting was cancelled.")).toBeVisible();
  await expect(judge.output).toHaveAttribute("aria-busy", "false");
  await app.button("Count again").click();
  await expect(judge.output).toHaveAttribute("aria-busy", "true");
  await judge.input.fill("1 1\n#");
  await expect(judge.output).toHaveText("1");
});
