import { expect, test } from "./support/app.js";
import { dataFile } from "./support/site.js";

const NAMES =
  /Rookery|Python|Java|Rust|POJ|IDE|Wrong Answer|Home|End|Page (Up|Down)|Shift|Ctrl|Enter|Esc|SVG|dfs|row|placed|used/g;

/** Every word that is shown or read out, except the code. */
const wordsOn = (page) =>
  page.locator("#app").evaluate((app) => {
    const copy = app.cloneNode(true);
    copy.querySelectorAll(".listing, code").forEach((code) => code.remove());
    const names = [...copy.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "label"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    );
    return [copy.textContent, ...names].join(" ");
  });

const englishWords = async (page) => (await wordsOn(page)).replace(NAMES, "").match(/[a-z]{3,}/gi);

const chineseWords = async (page) =>
  (await wordsOn(page)).replace("中文", "").match(/\p{Script=Han}+/gu);

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("every view is in Chinese, with its errors and narration", async ({ app, page }) => {
    for (const view of [
      "count",
      "search&step=9",
      "bugs&bug=no-unmark",
      "judge",
      "code",
      "puzzles",
      "learn&lesson=4",
    ]) {
      await app.open(`view=${view}`);
      expect(await englishWords(page), view).toBeNull();
    }
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await app.open("view=judge");
    await page.getByTestId("judge-input").fill("2 1\n#.\n#");
    await expect(app.notice).toHaveText("第 3 行：这一行太短：应有 2 格，却有 1 格。");
  });

  test("a link outranks the browser, and a choice is remembered", async ({ app, page }) => {
    await app.open("lang=en&view=search&step=1");
    await expect(page.getByTestId("narration")).toContainText("Place.");
    await app.choose("中文");
    await expect(page.getByTestId("narration")).toContainText("放车。");
    await app.choose("English");
    await app.open();
    await expect(app.button("Menu")).toBeVisible();
  });
});

test("switching the language loses no work", async ({ app, page }) => {
  await app.open("view=learn&lesson=1");
  for (const index of [1, 2]) await app.cell(index, index).click();
  await app.choose("中文");
  await expect(page.getByTestId("reply")).toContainText("这是第 1 个方案");
  await expect(app.cell(1, 1)).toHaveAccessibleName("第 1 行第 1 列的格子");
  await page.getByRole("link", { name: "调试" }).click();
  await page.getByRole("link", { name: "粘贴输出" }).click();
  await page.getByTestId("judge-input").fill("2 1\n#");
  await app.choose("English");
  await expect(app.notice).toContainText("Line 2");
});

/** Each puts something on screen that was made before the switch. */
const BEFORE_THE_SWITCH = {
  "a refused text": async (app, page) => {
    await app.open();
    await app.choose("Text");
    await page.getByRole("textbox", { name: "The board as text" }).fill("##\n#");
    await expect(app.notice).toBeVisible();
  },
  "a refused file": async (app, page) => {
    await app.open();
    const file = { name: "board.txt", mimeType: "text/plain", buffer: Buffer.from("##\n#") };
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(app.notice).toBeVisible();
  },
  "a heat map": async (app, page) => {
    await app.open();
    await page.getByLabel("Heat map").check();
    await expect(page.locator(".heated")).toBeVisible();
  },
  "the search's finds": (app) => app.open("view=search&memo=1&step=end"),
  "the Bug lab": (app) => app.open("view=bugs&bug=ordered"),
  "an error in the Debug view's input": async (app, page) => {
    await app.open("view=judge");
    await page.getByTestId("judge-input").fill("2 1\n#");
    await expect(app.notice).toBeVisible();
  },
  "a verdict and its causes": async (app, page) => {
    await app.open("view=judge");
    await page.getByTestId("own-output").fill("2\n16");
    await expect(page.getByTestId("causes")).toHaveAttribute("aria-busy", "false");
  },
  "a hint": async (app) => {
    await app.open("view=puzzles");
    await app.button("Hint").click();
  },
  "a wrong answer in the course": async (app, page) => {
    await app.open("view=learn&lesson=4");
    await app.button("Count it").click();
    await expect(page.getByTestId("reply")).toContainText("Not yet");
  },
};

for (const [name, show] of Object.entries(BEFORE_THE_SWITCH)) {
  test(`switching the language changes every word of ${name}`, async ({ app, page }) => {
    await show(app, page);
    const notices = await app.notice.count();
    await app.choose("中文");
    await expect.poll(() => englishWords(page)).toBeNull();
    await app.choose("English");
    await expect.poll(() => chineseWords(page)).toBeNull();
    await expect(app.notice).toHaveCount(notices);
  });
}

test("a language stored in version 1 is used", async ({ app, page }) => {
  const key = `rookery:${new URL(app.url).pathname}:language:0`;
  await page
    .context()
    .addInitScript(
      ([key, value]) => location.host && localStorage.setItem(key, value),
      [key, dataFile("stored/language-v1.txt").trim()],
    );
  await app.open();
  await expect(app.button("菜单")).toBeVisible();
});
