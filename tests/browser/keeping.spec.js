// My boards, Back, other tabs and storage: no slip loses a drawing.
import { PHONE, expect, test } from "./support/app.js";
import { dataFile, namedBoard } from "./support/site.js";

const MINE = "011-111";

async function draw(app) {
  await app.open("board=111-111&k=1");
  await app.cell(1, 1).click();
  await app.expectCount(5);
}

const entries = (page) => page.getByTestId("my-board");

async function listed(page) {
  await page.getByTestId("my-boards").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const boards = await entries(page).evaluateAll((all) => all.map((one) => one.dataset.board));
  await page.keyboard.press("Escape");
  return boards;
}

const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

const DISPLACERS = {
  "a link": (app) => app.open("board=11-11&k=1"),
  "an example": async (app) => {
    await app.button("Examples").click();
    await app.button(/Tiny/).click();
  },
  Clear: (app) => app.choose("Clear"),
  "a paste": async (app, page) => {
    await page.evaluate(() => navigator.clipboard.writeText("##\n##"));
    await app.press("ControlOrMeta+v");
    await app.expectBoard("##/##");
  },
  "the Bug lab": async (app, page) => {
    await tab(page, "Debug");
    await tab(page, "Paste its output");
    await page.getByTestId("own-output").fill("2\n16");
    await app.button("See it in the Bug lab").first().click();
  },
};

for (const [name, displace] of Object.entries(DISPLACERS)) {
  test(`a drawing outlasts ${name}, a stray click and a reload`, async ({ app, page }) => {
    await draw(app);
    await displace(app, page);
    await app.cell(2, 2).click();
    await page.reload();
    await page.getByTestId("my-boards").click();
    await page.locator(`[data-board="${MINE}"]`).click();
    await app.expectBoard(".##/###");
  });
}

test("a board from a link says so, with a way back, and the line never moves the board", async ({
  app,
  page,
}) => {
  await draw(app);
  await app.open("board=11-11&k=1");
  await expect(page.getByTestId("origin")).toContainText("came from a link");
  await app.button("Back to my board").click();
  await app.expectBoard(".##/###");
  await app.open("board=11-11&k=1");
  const before = await app.centre(1, 1);
  await app.cell(1, 1).click();
  await expect(page.getByTestId("origin")).not.toContainText("link");
  expect(await app.centre(1, 1)).toEqual(before);
  await expect(page.getByTestId("origin")).toContainText("Your earlier board is in My boards");
  await app.button("Back to my board").click();
  await app.expectBoard(".##/###");
  await app.button("Hide this line").click();
  await expect(page.getByTestId("origin")).toHaveCount(0);
});

test("a damaged link's k is not applied to one's own board", async ({ app, page }) => {
  await draw(app);
  await page.evaluate(() => (location.hash = "board=111-11&k=9"));
  await expect(app.notice).toContainText("damaged");
  await expect(app.k).toHaveValue("1");
  await app.open();
  await app.expectCount(5);
});

test("a board is named, deleted and brought back by keyboard", async ({ app, page }) => {
  await draw(app);
  await page.getByTestId("my-boards").press("Enter");
  await expect(entries(page)).toBeFocused();
  await app.press("Tab");
  await page.keyboard.type("<b>my hat</b>");
  await app.press("Tab", "Enter");
  await expect(entries(page)).toHaveCount(0);
  await app.press("Enter");
  await expect(entries(page)).toHaveAccessibleName("<b>my hat</b>: 2 × 3, k = 1");
  await page.reload();
  await page.getByTestId("my-boards").click();
  await app.button("Delete <b>my hat</b>").click();
  await app.open();
  expect(await listed(page)).toEqual([]);
});

test("a named board keeps its k and piece, and a double click deletes it once", async ({
  app,
  page,
}) => {
  await draw(app);
  await page.getByTestId("my-boards").click();
  await page.getByRole("textbox").fill("hat");
  await app.press("Escape");
  await app.button("Rooks (k): one more").click();
  await page.reload();
  await page.getByTestId("my-boards").click();
  await expect(entries(page).locator("small")).toHaveText(["2 × 3, k = 2", "2 × 3, k = 1"]);
  await app.button("Delete hat").dblclick();
  await expect(app.button("Bring back hat")).toBeVisible();
  await expect(entries(page)).toHaveAccessibleName("Board 1: 2 × 3, k = 2");
});

test("a damaged line of storage costs only itself, and is left as it was", async ({
  app,
  page,
}) => {
  const key = `rookery:${new URL(app.url).pathname}:boards:0`;
  const record = "version=2\nboard=11&k=1&name=hat\nboard=10-1&k=1\nboard=101&k=1";
  await app.open();
  await page.evaluate(([key, record]) => localStorage.setItem(key, record), [key, record]);
  await app.open();
  await expect(app.notice).toContainText("the rest is here");
  await app.cell(1, 1).click();
  await app.expectCount(1);
  await page.reload();
  expect(await listed(page)).toEqual(["01", "11", "101"]);
  await expect(app.notice).toHaveCount(0);
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(record);
});

test("Open takes a backup, and says if it is cut short or damaged", async ({ app, page }) => {
  await app.open();
  await app.openFile("tests/data/stored/backup-v1-cut-short.txt");
  await expect(app.notice).toContainText(/cut short.*2 boards/);
  await app.openFile("b.txt", dataFile("stored/backup-v1.txt").replace("\nboard=", "\n?\nboard="));
  await expect(app.notice).toContainText(/^Line 5 of that backup is damaged/);
  expect(await listed(page)).toContain("100-011-001");
});

test("half a typed board outlasts closing Text, another tab's edit and a reload", async ({
  app,
  page,
}) => {
  const text = page.getByLabel("The board as text");
  await draw(app);
  await app.choose("Text");
  await text.fill("3 1\n##.");
  await expect(app.notice).toContainText("a row is missing");
  await app.choose("Text");
  await app.choose("Text");
  await expect(text).toHaveValue("3 1\n##.");
  await (await app.inNewTab()).cell(2, 2).click();
  await app.expectBoard(".##/#.#");
  await expect(text).toHaveValue("3 1\n##.");
  await page.reload();
  await app.choose("Text");
  await expect(text).toHaveValue("3 1\n##.");
  await expect(app.notice).toContainText("a row is missing");
  await app.cell(1, 1).click();
  await expect(text).toHaveValue("###\n#.#");
});

test("selecting a name by dragging out of the list leaves it open", async ({ app, page }) => {
  await draw(app);
  await page.getByTestId("my-boards").click();
  await page.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(entries(page)).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(entries(page)).toHaveCount(0);
});

test("the boards and the progress go to a file, and come back from it", async ({ app, page }) => {
  const load = (text) =>
    page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await draw(app);
  await page.getByTestId("my-boards").click();
  await load("2 1\n#.\n.#");
  await expect(app.notice).toContainText("Nothing was changed");
  await load(dataFile("stored/backup-v1.txt"));
  await expect(entries(page)).toHaveCount(4);
  const saved = await app.download(app.button("Save to a file"));

  await page.evaluate(() => localStorage.clear());
  await app.open();
  await page.getByTestId("my-boards").click();
  await load(saved);
  await expect(page.getByText("Loaded the progress and 4 boards")).toBeVisible();
  await app.open("view=learn");
  await expect(page.getByRole("link", { name: "Done: Count by hand" })).toBeVisible();
  await page.getByTestId("my-boards").click();
  await entries(page).first().click();
  await app.expectCount(5);
});

test("the first release's board joins the list, and its record is left alone", async ({
  app,
  page,
}) => {
  const key = `rookery:${new URL(app.url).pathname}:board:0`;
  const record = dataFile("stored/board-v1.txt");
  await app.open();
  await page.evaluate(([key, record]) => localStorage.setItem(key, record), [key, record]);
  await draw(app);
  await page.reload();
  expect(await listed(page)).toEqual([MINE, "100-011-001"]);
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(record);

  await page.getByTestId("my-boards").click();
  await app.button("Delete Board 2").click();
  await page.reload();
  expect(await listed(page)).toEqual([MINE]);
  // A tab of the first release that was still open has saved another.
  await page.evaluate((key) => localStorage.setItem(key, "version=1&board=11&k=1"), key);
  await page.reload();
  expect(await listed(page)).toEqual([MINE, "11"]);
});

test("Back takes back neither a stroke nor the language, which no link passes on", async ({
  app,
  page,
}) => {
  await draw(app);
  await tab(page, "Watch");
  await tab(page, "Count");
  await app.cell(1, 2).click();
  await app.choose("中文");
  await page.goBack();
  await expect(page.getByTestId("narration")).toContainText("开始");
  await tab(page, "计数");
  await app.expectBoard("..#/###");
  await app.button("菜单").click();
  await app.button("复制链接").click();
  await app.expectCopied(`${app.url}#board=001-111&k=1`);
});

test("tabs follow each other's board, progress and language", async ({ app, page }) => {
  await app.open();
  const older = await app.inNewTab();
  await draw(app);
  await older.expectBoard(".##/###");
  await expect(older.page.getByTestId("origin")).toContainText("another tab");
  await older.button("Rooks (k): one more").click();
  await app.expectCount(4);

  await app.open("view=learn&lesson=top-row");
  await page.getByLabel("Your answer").fill("3");
  await app.press("Enter");
  await tab(older.page, "Learn");
  await expect(older.page.getByRole("link", { name: "Done: Start at the top" })).toHaveAttribute(
    "aria-current",
    "step",
  );
  await older.open("view=learn&lesson=2&embed=1");
  await app.open("view=learn");
  await expect(page).toHaveURL(/lesson=top-row/);
  await older.open();
  await app.choose("中文");
  await expect(older.button("菜单")).toBeVisible();
});

test("a tab that has heard nothing overwrites nothing", async ({ app, page }) => {
  await draw(app);
  const deaf = await app.inNewTab(() => {
    for (const name of ["storage", "visibilitychange"])
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  });
  await app.choose("Invert");
  await app.cell(2, 3).click();
  await deaf.button("Rooks (k): one more").click();
  await page.reload();
  await app.expectBoard("#../..#");
  expect(await listed(page)).toEqual(["100-001", MINE]);
});

for (const [name, refuse] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
})) {
  test(`storage that is ${name} is mentioned once, and the list still works`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(refuse);
    await draw(app);
    await expect(app.notice).toContainText("not being kept");
    await app.button("Close").click();
    await app.choose("Clear");
    await app.expectCount(0);
    await expect(app.notice).toHaveCount(0);
    expect(await listed(page)).toEqual(["000-000", MINE]);
  });
}

test("a half-done puzzle and a seen solution survive a reload", async ({ app, page }) => {
  await app.open("view=puzzles&level=1");
  await app.cell(1, 3).click();
  await app.choose("Show solution");
  await page.reload();
  await expect(app.button("Show solution")).toHaveAttribute("aria-pressed", "true");
  await app.choose("Show solution");
  await expect(page.locator(".cells .rook")).toHaveCount(1);
  await app.cell(2, 4).click();
  await app.cell(3, 2).click();
  await app.cell(4, 1).click();
  await expect(page.getByTestId("solved")).toContainText("no credit");
});

test("the Debug view's texts and its page of cases survive a reload and Back", async ({
  app,
  page,
}) => {
  const pager = page.getByRole("spinbutton", { name: "Page" });
  await app.open("view=judge");
  await page.getByTestId("use-test-file").click();
  await page.getByTestId("own-output").fill("2\n1");
  await pager.fill("3");
  const input = await page.getByTestId("judge-input").inputValue();
  await page.reload();
  await expect(page.getByTestId("judge-input")).toHaveValue(input);
  await expect(page.getByTestId("own-output")).toHaveValue("2\n1");
  await app.button(/^Case 17/).click();
  await page.goBack();
  await expect(pager).toHaveValue("3");
});

test("the place in a gallery survives Back and a reload, even with no count", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Next page").click();
  await app.button(/^Placement 15:/).click();
  await app.button("Watch the search find it").click();
  await page.goBack();
  await expect(page.locator(".chosen")).toContainText("Placement 15 ");

  await app.open(`board=${namedBoard("random-64")}&k=30`);
  await app.button("Next page").click();
  await app.button(/^Placement 8:/).click();
  await expect(page.locator(".chosen")).toContainText("Placement 8 ");
  const chosen = await page.locator(".chosen").textContent();
  await page.reload();
  await expect(page.locator(".chosen")).toHaveText(chosen);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the list opens by touch, and the line about a link keeps its height", async ({
    app,
    page,
  }) => {
    await draw(app);
    await app.open("board=11-11&k=1");
    const before = await app.centre(1, 1);
    await app.cell(1, 1).tap();
    await app.expectCount(3);
    expect(await app.centre(1, 1)).toEqual(before);
    await page.getByTestId("my-boards").tap();
    await app.expectNoSidewaysScroll();
    await entries(page).last().tap();
    await app.expectBoard(".##/###");
  });
});
