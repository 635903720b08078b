import { readdirSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { dataFile } from "./support/site.js";

const SAMPLE = dataFile("inputs/accept/clean.in");
const inputs = (kind) =>
  readdirSync(`tests/data/inputs/${kind}`).map((name) => `tests/data/inputs/${kind}/${name}`);

async function openFile(app, file) {
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    app.button("Open…").click(),
  ]);
  await chooser.setFiles(file);
}

async function openText(app) {
  await app.button("Text").click();
  return app.page.getByLabel("The board as text");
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

test("every damaged sample opens, and gives 2 and 1", async ({ app }) => {
  await app.open();
  for (const file of inputs("accept")) {
    for (const [number, count] of [
      [1, 2],
      [2, 1],
    ]) {
      await openFile(app, file);
      await app.button(new RegExp(`^Case ${number}`)).click();
      await app.expectCount(count);
    }
  }
});

test("every broken sample, and a file past the limit, is refused", async ({ app }) => {
  await app.open();
  const huge = { name: "huge.in", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 23 + 1, "\n") };
  for (const file of [...inputs("refuse"), huge]) {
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
