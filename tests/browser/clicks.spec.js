import { expect, test } from "./support/app.js";
import { centreOf, pressQuickly } from "./support/gestures.js";
import { fullBoard, namedBoard } from "./support/site.js";

for (const pointer of ["mouse", "finger"]) {
  test.describe(`by ${pointer}`, () => {
    test.use({ hasTouch: pointer === "finger" });

    async function pressTwice(locator) {
      await locator.scrollIntoViewIfNeeded();
      const point = await centreOf(locator);
      await pressQuickly(locator.page(), pointer, point, point);
    }

    test("a double click on an example only loads it", async ({ app }) => {
      await app.open();
      await app.button("Examples").click();
      await pressTwice(app.button(/^Full 8/));
      await app.expectCount(40320);
    });

    test("a double click on a case only loads it", async ({ app, page }) => {
      await app.open();
      const input = `8 8\n${"########\n".repeat(8)}`.repeat(8);
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "cases.txt", mimeType: "text/plain", buffer: Buffer.from(input) });
      await pressTwice(page.getByRole("dialog").locator(".choice").first());
      await app.expectCount(40320);
    });

    test("a double click neither closes its own dialog nor skips a step", async ({ app, page }) => {
      await app.open("lecture=1&part=2");
      await pressTwice(app.button("My boards"));
      await expect(page.getByRole("dialog")).toBeVisible();
      await app.press("Escape");
      await pressTwice(page.getByTestId("next-part"));
      await expect(page).toHaveURL(/part=3/);
    });

    test("a double click on a button that changes the view only does that", async ({
      app,
      page,
    }) => {
      await app.open();
      await page.evaluate(() => {
        window.heard = 0;
        document.body.addEventListener("pointerdown", () => window.heard++);
        document.body.addEventListener("click", () => window.heard++);
      });
      await pressTwice(app.button("Watch the search find it"));
      await expect(page).toHaveURL(/view=search/);
      expect(await page.evaluate(() => window.heard)).toBe(2);
    });

    test("a double click on Cancel does not start the count again", async ({ app, page }) => {
      await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
      await app.open(`board=${namedBoard("random-16")}&k=9`);
      await pressTwice(page.locator(".how").getByRole("button", { name: "Cancel" }));
      await expect(app.count).toHaveText("Not counted");
    });

    test("a click that closes a menu does nothing else", async ({ app, page }) => {
      await app.open(`board=${fullBoard(5)}&k=1`);
      for (const target of [
        app.cell(5, 5),
        app.button("Rooks (k): one more"),
        app.button("Go to"),
      ]) {
        await app.button(/^Size/).click();
        await pressQuickly(page, pointer, await centreOf(target));
        await expect(page.locator(".menu-panel")).toHaveCount(0);
        await app.expectCount(25);
      }
      await app.button(/^Size/).click();
      await pressTwice(app.cell(5, 3));
      await app.expectCount(25);
      await pressQuickly(page, pointer, await app.centre(5, 5));
      await app.expectCount(24);
    });

    test("two quick clicks on a stepper, on Step or on cells both count", async ({ app, page }) => {
      await app.open(`board=${fullBoard(5)}&k=1`);
      await pressTwice(app.cell(1, 1));
      await app.expectCount(25);
      await app.button("Undo").click();
      await app.expectCount(24);
      await pressTwice(app.button("Rooks (k): one more"));
      await expect(app.k).toHaveValue("3");
      await app.open("view=search");
      await pressTwice(page.getByTestId("step-forward"));
      await expect(page).toHaveURL(/step=2/);
      await app.open(`board=${fullBoard(20)}&k=1`);
      await pressQuickly(page, pointer, await app.centre(3, 3), await app.centre(3, 4));
      await app.expectCount(398);
    });
  });
}

test.describe("with Safari's rule that a clicked button takes no focus", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() =>
      addEventListener("mousedown", (event) => {
        const button = event.target.closest("button:not([tabindex]), [type=checkbox]");
        if (!button) return;
        event.preventDefault();
        document.activeElement.blur();
        button.closest("[tabindex]")?.focus();
      }),
    ),
  );

  test("Go and Last work", async ({ app, page }) => {
    await app.open();
    await app.button("Go to").click();
    await page.getByLabel("Placement number").fill("50");
    await app.button("Go").click({ delay: 50 });
    await expect(page.locator(".chosen")).toContainText("Placement 50 ");
    await app.button("Go to").click();
    await app.button("Last").click({ delay: 50 });
    await expect(page.locator(".chosen")).toContainText("Placement 197 ");
  });

  test("a menu stays open for its steppers, and closes at Escape or its button", async ({
    app,
    page,
  }) => {
    await app.open("board=1&k=1");
    await app.button(/^Size/).click();
    await page.getByRole("spinbutton", { name: "Rows" }).click();
    await app.button("Columns: one more").click();
    await app.button("Rows: one more").click();
    await app.expectBoard("##/##");
    await app.press("Escape");
    await expect(page.locator(".menu-panel")).toHaveCount(0);
    await app.button("Examples").click();
    await app.press("Escape");
    await expect(page.locator(".menu-panel")).toHaveCount(0);
    await app.button("Examples").click();
    await app.button("Examples").click();
    await expect(page.locator(".menu-panel")).toHaveCount(0);
  });
});
