import { expect, test } from "./support/app.js";
import { dataTable, fullBoard, namedBoard } from "./support/site.js";

const known = Object.fromEntries(
  dataTable("counts.tsv").map(([name, k, counts]) => [name, { k, counts: counts.split(" ") }]),
);

/** The top left corner of a random board. */
const corner = (rows, columns) =>
  namedBoard("random-64")
    .split("-")
    .slice(0, rows)
    .map((row) => row.slice(0, columns))
    .join("-");
const tiles = (board) => board.replace(/[0-]/g, "").length;
const how = (page) => page.locator(".how");

test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2, configurable: true }),
  ),
);

async function expectAllCounts(app, counts) {
  await expect(app.page.locator("tbody td")).toHaveText(
    counts.map((count) => BigInt(count).toLocaleString("en")),
  );
}

for (const [name, method] of [
  ["band-64-shuffled", "merging columns"],
  ["staircase-64-shuffled", "merging columns"],
  ["menage-64-shuffled", "from the holes"],
  ["bishops-17", "in 2 parts"],
  ["dominoes-10", "merging columns"],
  ["random-20", "Glynn"],
  ["random-24", "Glynn"],
]) {
  test(`${name} is counted, and the page says how`, async ({ app, page }) => {
    const { k, counts } = known[name];
    await app.open(`board=${namedBoard(name)}&k=${k === "all" ? 15 : k}`);
    await app.expectCount(counts.at(k === "all" ? 15 : 0));
    await expect(page.locator(".method")).toContainText(
      new RegExp(`^Counted in .*s by .*${method}`),
    );
    if (k === "all") {
      await (await app.chartTool("Table")).click();
      await expectAllCounts(app, counts);
    }
    if (name === "random-24") expect(page.workers().length).toBe(2);
  });
}

test("counts are exact in wasm on both sides of each integer width", async ({ app, page }) => {
  const full = (rows, columns, k) =>
    k < 0
      ? 0n
      : k === 0
        ? 1n
        : (full(rows, columns, k - 1) * BigInt((rows - k + 1) * (columns - k + 1))) / BigInt(k);
  const open = (board, k) =>
    page.evaluate((link) => (location.hash = link), `board=${board}&k=${k}`);
  await app.open();
  await (await app.chartTool("Table")).click();
  // The largest count passes 32 bits at side 12, 64 at 19 and 128 at 32.
  for (const side of [11, 12, 18, 19, 31, 32, 33, 63, 64]) {
    await open(fullBoard(side), 1);
    await expectAllCounts(
      app,
      Array.from({ length: side + 1 }, (_, k) => full(side, side, k)),
    );
  }
  // A staircase goes to the sweep. Its counts are Stirling numbers, of one limb up to five.
  let counts = [1n];
  for (let side = 1; side <= 64; side++) {
    counts = [...counts, 0n].map((ways, k) => ways + (counts[k - 1] ?? 0n) * BigInt(side - k + 1));
    if (side % 9 !== 1) continue;
    await open(
      Array.from({ length: side }, (_, row) => "1".repeat(row + 1).padEnd(side, "0")).join("-"),
      1,
    );
    await expectAllCounts(app, counts);
  }
  // Many rows push the flat table near 64 bits, and the dense method past it. Splitting on the
  // last row relates three counts that are each found on their own.
  for (const [columns, method] of [
    [12, "memoised search"],
    [16, "Glynn"],
  ]) {
    const total = async (rows, k) => {
      await open(rows.join("-"), k);
      await expect(page.locator("tbody td").nth(1)).toHaveText(`${tiles(rows.join(""))}`);
      await expect(page.locator(".method")).toContainText(method);
      return BigInt((await app.count.textContent()).replaceAll(",", ""));
    };
    const rows = corner(63, columns).split("-");
    const [without, fewer] = [
      await total(rows, columns),
      await total(
        rows.map((row) => row.slice(1)),
        columns - 1,
      ),
    ];
    expect(await total([...rows, "1".padEnd(columns, "0")], columns)).toBe(without + fewer);
    expect(without).toBeGreaterThan(2n ** (columns === 12 ? 56n : 64n));
  }
});

test("a long count shows its progress, and can be cancelled and started again", async ({
  app,
  page,
}) => {
  await app.open(`board=${corner(29, 29)}&k=20`);
  await expect(how(page)).toContainText(/about \d+ \w+ left/);
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await expect(app.count).toHaveAttribute("aria-busy", "true");
  await expect(app.placements).toHaveCount(6);
  await app.button("Cancel").click();
  await expect(app.count).toHaveText("Not counted");
  await app.k.fill("6");
  await expect(app.count).toHaveAttribute("aria-busy", "false");
  await app.k.fill("20");
  await app.button("Count it").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.choose("Clear");
  await app.expectCount(0);
});

test("a count of over a minute asks first, and a cheap k does not wait for it", async ({
  app,
  page,
}) => {
  await app.open(`board=${corner(64, 32)}&k=20`);
  await expect(how(page)).toContainText(/would take about \d+ minutes/);
  await expect(app.count).toHaveAttribute("aria-busy", "true");
  await app.k.fill("1");
  await app.expectCount(tiles(corner(64, 32)));
  await app.button("Count it").click();
  await expect(page.locator(".chart").getByRole("progressbar")).toBeVisible();
  await app.k.fill("0");
  await app.expectCount(1);
});

test("a dense count goes on when its second worker is refused", async ({ app, page }) => {
  await page.addInitScript(() => {
    let started = 0;
    window.Worker = class extends Worker {
      constructor(address) {
        if (started++) throw new DOMException("refused", "SecurityError");
        super(address);
      }
    };
  });
  await app.open(`board=${namedBoard("random-24")}&k=24`);
  await app.expectCount(known["random-24"].counts[24]);
  expect(page.workers().length).toBe(1);
});

test("the heat map shows each tile's share, or says why it cannot", async ({ app, page }) => {
  const shares = () =>
    page.locator("[data-share]").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.share));
  await app.open("board=100-011-001&k=2");
  await page.getByLabel("Heat map").check();
  await expect.poll(shares).toEqual(["75", "50", "25", "50"]);
  await app.k.fill("3");
  await expect.poll(shares).toEqual(["100", "100", "0", "100"]);
  await page.evaluate((link) => (location.hash = link), `board=${namedBoard("random-16")}&k=8`);
  await expect(page.locator("[data-share]")).toHaveCount(114);
  await page.evaluate((link) => (location.hash = link), `board=${namedBoard("random-64")}&k=30`);
  await expect(page.getByText("too slow on this board")).toBeVisible();
  await expect(page.locator("[data-share]")).toHaveCount(0);
});

test("a jump to a placement says that it is under way, and can be cancelled", async ({
  app,
  page,
}) => {
  // Holds back the page's orders, so that the jump lasts on any machine.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
      if (!window.isHeld) post.call(this, order);
    };
  });
  await app.open(`board=${namedBoard("random-16")}&k=9`);
  await app.expectCount(known["random-16"].counts[9]);
  await expect(app.placements).toHaveCount(6);
  await page.evaluate(() => (window.isHeld = true));
  await app.choose("Random one");
  await expect(page.getByText("Finding it…")).toBeVisible();
  await page.evaluate(() => (window.isHeld = false));
  await app.button("Cancel").click();
  await expect(page.getByText(/^Placements 1–6/)).toBeVisible();
});

test("a cancelled count leaves no old bars, and stays cancelled", async ({ app, page }) => {
  const openLink = (link) => page.evaluate((link) => (location.hash = link), link);
  const link = `board=${corner(29, 29)}&k=20`;
  await app.open();
  await app.expectCount(197);
  await openLink(link);
  await expect(how(page)).toContainText("left");
  await how(page).getByRole("button", { name: "Cancel" }).click();
  await expect(app.count).toHaveText("Not counted");
  // The counts for k = 0 and 1 need no counting.
  await expect.soft(page.locator('.bar:not(.estimated, [style="--height:0"])')).toHaveCount(2);

  await page.getByRole("link", { name: "Puzzles" }).click();
  await page.getByRole("link", { name: "Count" }).click();
  await expect(app.button("Count it")).toBeVisible();
  await app.choose("Clear");
  await app.expectCount(0);
  await app.button("Undo").click();
  await expect(app.button("Count it")).toBeVisible();
});

test("Go to says why it is grey", async ({ app, page }) => {
  await app.open(`board=${namedBoard("random-64")}&k=30`);
  await expect(app.button("Go to")).toBeDisabled();
  await expect(page.locator(".gallery")).toContainText("needs the count first");
  await app.k.fill("1");
  await expect(app.button("Go to")).toBeEnabled();
  await expect(page.locator(".gallery .hint")).toHaveCount(0);
  // The page goes by the count's effort for each worker, and not by the clock.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  await app.open(`board=${corner(26, 26)}&k=20`);
  await expect(page.locator(".gallery")).toContainText("too slow on this board");
});
