import { expect, test } from "./support/app.js";
import { dataFile } from "./support/site.js";

const NAMES =
  /Rookery|Python|Rust|Wrong Answer|Home|End|Page (Up|Down)|Shift|Ctrl|SVG|dfs|row|placed|used/g;

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("every view is in Chinese, with its errors and narration", async ({ app, page }) => {
    for (const view of [
      "count",
      "search&step=9",
      "bugs&bug=no-unmark",
      "judge",
      "puzzles",
      "learn&lesson=4",
    ]) {
      await app.open(`view=${view}`);
      const words = await page.locator("#app").evaluate((app) => {
        const copy = app.cloneNode(true);
        copy.querySelectorAll(".listing").forEach((code) => code.remove());
        const names = [...copy.querySelectorAll("[aria-label], [title]")].map(
          (element) => `${element.ariaLabel ?? ""} ${element.title ?? ""}`,
        );
        return [copy.textContent, ...names].join(" ");
      });
      expect(words.replace(NAMES, "").match(/[a-z]{3,}/gi), view).toBeNull();
    }
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await app.open("view=judge");
    await page.getByTestId("judge-input").fill("2 1\n#.\n#");
    await expect(app.notice).toHaveText("第 3 行：这一行太短：应有 2 格，却有 1 格。");
  });

  test("a link outranks the browser, and a choice is remembered", async ({ app, page }) => {
    await app.open("lang=en&view=search&step=1");
    await expect(page.getByTestId("narration")).toContainText("Place.");
    await app.button("中文").click();
    await expect(page.getByTestId("narration")).toContainText("放车。");
    await app.button("EN").click();
    await app.open();
    await expect(app.button("Share")).toBeVisible();
  });
});

test("switching the language changes every word and loses no work", async ({ app, page }) => {
  await app.open("view=learn&lesson=1");
  for (const index of [1, 2]) await app.cell(index, index).click();
  await app.button("中文").click();
  await expect(page.locator(".message")).toContainText("这是第 1 个方案");
  await expect(app.cell(1, 1)).toHaveAccessibleName("第 1 行第 1 列的格子");
  await page.getByRole("link", { name: "评测" }).click();
  await page.getByTestId("judge-input").fill("2 1\n#");
  await app.button("EN").click();
  await expect(app.notice).toContainText("Line 2");
});

test("a language stored in version 1 is used", async ({ app, page }) => {
  const key = `rookery:${new URL(app.url).pathname}:language:0`;
  await page
    .context()
    .addInitScript(
      ([key, value]) => location.host && localStorage.setItem(key, value),
      [key, dataFile("stored/language-v1.txt").trim()],
    );
  await app.open();
  await expect(app.button("分享")).toBeVisible();
});
