import { seeded } from "../../benches/support.js";
import { expect, test } from "./support/app.js";

/** The count by rows and sets of columns, which shares nothing with the app. */
function count(rows, k) {
  let ways = new Map([["", 1n]]);
  for (const row of rows) {
    const next = new Map(ways);
    for (const [used, number] of ways) {
      for (const [column, cell] of [...row].entries()) {
        const name = String.fromCharCode(65 + column);
        if (cell !== "#" || used.includes(name) || used.length === k) continue;
        const key = [...used, name].sort().join("");
        next.set(key, (next.get(key) ?? 0n) + number);
      }
    }
    ways = next;
  }
  return [...ways].reduce((sum, [used, number]) => (used.length === k ? sum + number : sum), 0n);
}

const KEYS = [
  "ArrowRight",
  "ArrowLeft",
  "End",
  "n",
  "u",
  "Control+z",
  "Control+y",
  "Escape",
  "Tab",
  "7",
];

test("300 random actions end with the right count", async ({ app, page }) => {
  const random = seeded();
  await app.open();
  for (let action = 0; action < 300; action++) {
    if (random() < 0.25) {
      await app.press(KEYS[Math.floor(random() * KEYS.length)]);
      continue;
    }
    // Cells would crowd out everything else, so they are drawn from separately.
    const kinds = [
      "[data-tile]",
      "header nav a",
      "button:not([data-tile]), main a, [type=checkbox]",
    ];
    await page.evaluate(
      ([selector, share]) => {
        const controls = [...document.querySelectorAll(`#app :is(${selector})`)].filter(
          (control) => control.checkVisibility() && !/…$/.test(control.textContent),
        );
        controls[Math.floor(share * controls.length)]?.click();
      },
      [kinds[[0, 0, 1, 2, 2, 2, 2, 2][Math.floor(random() * 8)]], random()],
    );
  }
  await page.evaluate(() => (location.hash = "k=3&piece=rook&lang=en"));
  await expect(app.k).toHaveValue("3");
  await expect(app.count).toBeVisible();
  await app.expectCount(count((await app.drawing()).split("/"), 3));
});

test("a panic is announced, and reloading keeps the board", async ({ app, page }) => {
  app.expectedErrors = /panicked|unreachable/;
  await app.open("board=110-011&k=2&view=search");
  await page.evaluate(() => {
    // Yew panics when it cannot make an element.
    Node.prototype.cloneNode = document.createElement = () => {
      throw new Error("out of order");
    };
  });
  await app.button("More").click();
  await expect(page.getByRole("alertdialog")).toContainText("Rookery has stopped");
  await app.button("Reload").click();
  await app.expectCount(3);
  await app.expectBoard("##./.##");
});
