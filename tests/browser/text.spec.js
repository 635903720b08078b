import { PHONE, expect, test } from "./support/app.js";
import { dataFile } from "./support/site.js";

const SAMPLE = dataFile("inputs/accept/clean.in");

async function openFile(app, file) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.choose("Open…")]);
  await chooser.setFiles(file);
}

async function openText(app) {
  await app.choose("Text");
  return app.page.getByLabel("The board as text");
}

async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.press("ControlOrMeta+v");
}

test("the text and the grid follow each other", async ({ app }) => {
  await app.open("board=10-01&k=2");
  const text = await openText(app);
  await app.cell(1, 2).click();
  await expect(text).toHaveValue("##\n.#");
  await text.fill("");
  await text.pressSequentially("###\n#.#");
  await app.expectBoard("###/#.#");
  await app.expectCount(4);
  await app.button("Copy as judge input").click();
  await app.expectCopied("3 2\n###\n#.#\n...\n-1 -1\n");
  await app.button("Undo").click();
  await expect(text).toHaveValue("##\n.#");
});

test("bad text stays as typed, stays text, and leaves the board", async ({ app, page }) => {
  await app.open("board=10-01&k=1");
  const text = await openText(app);
  const typed = "2 <img src=x>\n#.\n.#";
  await text.fill(typed);
  await expect(app.notice).toContainText(/Line \d/);
  await text.fill("2 1 <b>\n#.\n.#");
  await expect(app.notice).toContainText("<b>");
  await app.button("Rooks (k): one more").click();
  await expect(text).toHaveValue("2 1 <b>\n#.\n.#");
  await app.expectBoard("#./.#");
  await expect(page.locator("img, .notice b")).toHaveCount(0);
});

test("several cases in the text can be picked in turn", async ({ app }) => {
  await app.open();
  await (await openText(app)).fill(SAMPLE);
  await app.button(/^Case 2/).click();
  await app.expectCount(1);
  await app.button(/^Case 1/).click();
  await app.expectCount(2);
});

// The core's tests read every sample. These are the ones that the page must decode first.
test("a file opens whatever its encoding and line ends", async ({ app }) => {
  await app.open();
  for (const [name, number, count] of [
    ["utf-16", 1, 2],
    ["byte-order-mark", 2, 1],
    ["crlf", 1, 2],
  ]) {
    await openFile(app, `tests/data/inputs/accept/${name}.in`);
    await app.button(new RegExp(`^Case ${number}`)).click();
    await app.expectCount(count);
  }
});

test("a broken file, an empty one and one past the limit are refused", async ({ app }) => {
  await app.open();
  const huge = { name: "huge.in", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 23 + 1, "\n") };
  const broken = ["short-row", "empty"].map((name) => `tests/data/inputs/refuse/${name}.in`);
  for (const file of [...broken, huge]) {
    await openFile(app, file);
    await expect(app.notice).toContainText(file === huge ? "8 MiB" : /^Line \d+: /);
    await app.expectCount(197);
    await app.button("Close").click();
  }
});

test("a board pasted onto the page loads, and says what was assumed", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => navigator.clipboard.writeText("3 1\n#…\n###\n…#"));
  await app.k.focus();
  await app.press("ControlOrMeta+v");
  await app.expectBoard("#../###/..#");
  await expect(app.notice).toContainText("assumed");
});

test("a dropped file of many cases is paged", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 1\n#\n".repeat(9999) + "2 2\n##\n##\n"], "many.in"));
    return transfer;
  });
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop a file")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("spinbutton", { name: "Page" }).fill("1250");
  await app.button(/^Case 10,000/).click();
  await app.expectBoard("##/##");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a copied count or word is not a board", async ({ app }) => {
  await app.open("board=10-01&k=2");
  for (const text of ["1", "1,001", "rook"]) {
    await paste(app, text);
    await expect(app.notice).toContainText("one number or word");
    await app.expectBoard("#./.#");
    await app.button("Close").click();
  }
});

test("a whole input pasted into the text replaces it, as a step of its own", async ({ app }) => {
  await app.open("board=10-01&k=2");
  const text = await openText(app);
  await text.fill("##\n.#");
  await paste(app, "3 1\r\n###\r\n#..\r\n..#\r\n-1 -1\r\n");
  await expect(text).toHaveValue("3 1\n###\n#..\n..#\n-1 -1\n");
  await app.expectCount(5);
  await app.button("Undo").click();
  await app.expectBoard("##/.#");
  await text.press("ControlOrMeta+End");
  await text.press("Enter");
  await paste(app, "#.");
  await app.expectBoard("##/.#/#.");
  await text.fill("3 3\n");
  await paste(app, "###\n###\n##.");
  await expect(text).toHaveValue("3 3\n###\n###\n##.");
});

for (const [screen, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("the text has line numbers, and its error is in view", async ({ app, page }) => {
      await app.open();
      await openText(app);
      await paste(app, `${"2 1\n#.\n.#\n".repeat(10)}2 1\n#\n`);
      await expect(app.notice).toContainText("Line 32");
      await expect(app.notice).toBeInViewport({ ratio: 1 });
      await app.button("Show line").click();
      await expect(page.locator(".line-numbers mark")).toHaveText("32");
      await expect(page.locator(".line-numbers mark")).toBeInViewport();
      await app.expectNoSidewaysScroll();
    });
  });
}

test("a megabyte of cases in the text is shown in part and read in full", async ({ app, page }) => {
  await app.open();
  const text = await openText(app);
  await paste(app, "2 1\n#.\n.#\n".repeat(100_000));
  await expect(page.getByText("Choose one of 100,000 cases")).toBeVisible();
  await expect(text).toHaveValue(/^[^]{100,1000}$/);
  await app.button(/^Case 2\b/).click();
  await app.expectBoard("#./.#");
});

test("reading can be cancelled, on the page and in the text", async ({ app, page }) => {
  await page.clock.install();
  await app.open("board=10-01&k=2");
  // With the clock stopped, a reading waits after its first slice.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 10);
  });
  for (const isInText of [false, true]) {
    if (isInText) await openText(app);
    await paste(app, `${"\n".repeat(100_000)}###`);
    await page.getByTestId("reading").getByRole("button", { name: "Cancel" }).click();
    await expect(page.getByTestId("reading")).toHaveCount(0);
    await page.clock.runFor(2000);
    await app.expectBoard("#./.#");
  }
});

test("what came of each kind of table is said in both languages", async ({ app }) => {
  await app.open();
  for (const [file, english, chinese] of [
    ["new/row-labels.csv", /column labels/, /列标题“Mon,Tue,Wed”/],
    ["new/numbered-rows-and-columns.csv", /column of labels/, /一列标题/],
    ["new/x-and-blank.csv", /x is a tile.*the opposite/s, /把 x 当作.*相反/s],
    ["new/blank-row.csv", /Line 2: left out an empty row/, /第 2 行：已略去一个空行/],
    ["new/blank-last-column.csv", /left out an empty column/, /已略去一个空列/],
    ["new/blank-holes-staircase.tsv", /empty cell is a hole/, /空单元格当作空洞/],
    ["new/statement-before-sample.txt", /heading on line 3/, /第 3 行样例标题/],
    ["new/letter-in-header.txt", /^Line 4: .*“3 k”/, /^第 4 行：.*“3 k”/],
    ["misread/total-row-other-name.csv", /skipped “总和/, /已跳过“总和/],
    ["misread/gbk-ticks.csv", /save it as UTF-8/, /另存为 UTF-8/],
  ]) {
    await app.openFile(`tests/data/inputs/${file}`);
    await expect(app.notice).toContainText(english);
    await app.choose("中文");
    await expect(app.notice).toContainText(chinese);
    await app.choose("English");
  }
});

test("a labelled sheet brings one short notice, with the details a click away", async ({ app }) => {
  await app.open();
  await app.openFile("tests/data/inputs/misread/trailing-cells-trimmed.csv");
  await expect(app.notice.getByRole("alert")).toHaveText(
    "The labels were left out. Each x is a tile.",
  );
  await expect(app.notice.getByText("column labels")).toBeHidden();
  await app.notice.getByText("Details").click();
  await expect(app.notice.getByText("column labels")).toBeVisible();
});

test("the page asks which of two unfamiliar marks is the tile", async ({ app }) => {
  await app.open();
  await paste(app, "..*\n*..");
  await expect(app.notice).toContainText("Which mark is the tile?");
  await app.expectCount(197);
  await app.button("“.” is the tile").click();
  await app.expectBoard("##./.##");

  const text = await openText(app);
  await text.fill("OX\nOO");
  await app.button("“O” is the tile").click();
  await app.expectBoard("#./##");
  await text.fill("OX\nXO");
  await app.expectBoard("#./.#");
});

test("judge input that is pasted with Queens on says so, and offers rooks", async ({ app }) => {
  await app.open("board=1&piece=queen");
  await paste(app, "2 2\n##\n##\n-1 -1");
  await expect(app.notice).toContainText("Queens is on");
  await app.button("Count rooks").click();
  await app.expectCount(2);
  await expect(app.notice).toHaveCount(0);
});
