// The course's steps that need no program, and the lectures.
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./support/app.js";
import { WAYS, act, take } from "./support/course.js";

const tick = (page) => page.locator(".contents [aria-current] .passed");

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const step of Object.keys(WAYS)) {
    test(`${step}: each wrong answer has its own reply, which is in view with the picture`, async ({
      app,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await app.open(`lesson=${step}`);
      await page.evaluate(axe.source);
      await expect(tick(page)).toHaveCount(0);
      await take(app, step, async () => {
        await expect(page.getByTestId("reply")).toBeInViewport();
        await expect(page.locator(".scene")).toBeInViewport({ ratio: 0.9 });
        await app.expectNoSidewaysScroll();
      });
      await expect(tick(page)).toHaveCount(1);
      expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
    });
  }

  test("the contents open, and lead to a step by its name", async ({ app, page }) => {
    await app.open("view=learn");
    await app.button("Think: step 1 of 7").tap();
    await page.getByRole("link", { name: "Look ahead" }).tap();
    await expect(app.button("Make it fast: step 4 of 7")).toHaveAttribute("aria-expanded", "false");
  });
});

test("a reply goes with its answer, and the course resumes where it was left", async ({
  app,
  page,
}) => {
  await app.open("view=learn&lesson=5");
  const field = page.getByLabel("Your answer");
  await field.fill("2");
  await app.press("Enter");
  await expect(page.getByTestId("reply")).toContainText("Not yet.");
  await field.fill("3");
  await expect(page.getByTestId("reply")).toBeEmpty();
  await app.press("Enter");
  await expect(field).not.toBeEditable();
  await page.getByRole("link", { name: "Next: Miss none" }).click();
  await expect(page.getByRole("heading", { name: "Miss none" })).toBeFocused();
  await app.open("view=learn");
  await expect(page).toHaveURL(/lesson=miss-none/);
  await expect(page.getByRole("link", { name: "Done: Start at the top" })).toBeVisible();
});

test("half-done work is still there after a look at another view", async ({ app, page }) => {
  await app.open("lesson=prune");
  await take(app, "prune");
  await page.getByRole("link", { name: "Step through this search" }).click();
  await expect(page.getByTestId("narration")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("whole-tree")).toHaveCount(2);
  await app.button("Back").click();
  await expect(page.getByLabel("Your answer")).toHaveValue("4");

  await page.getByRole("link", { name: "Fill in the gaps" }).click();
  await page.getByLabel("Lift the rook").pressSequentially("used[col] = ");
  await page.getByRole("link", { name: "Count", exact: true }).click();
  await page.goBack();
  await expect(page.getByLabel("Lift the rook")).toHaveValue("used[col] = ");
});

test("the last step leads back to one that was missed, or ends the course", async ({
  app,
  page,
}) => {
  await app.open("lesson=estimate");
  await take(app, "estimate");
  await expect(page.getByRole("link", { name: "Still to do: Count by hand" })).toBeVisible();
  await app.button("Take 100 walks").click();
  await expect(page.getByTestId("guess")).toContainText(
    /mean of 101 walks is [12],\d{3}\. The search really places a queen 2,056/,
  );

  const steps = [...Object.keys(WAYS), "order", "fill", "write", "bug", "budget"];
  await page.evaluate(
    (passed) => {
      const key = Object.keys(localStorage).find((key) => key.endsWith(":progress:0"));
      localStorage[key] = `version=4${passed}`;
    },
    steps.map((step) => `&passed=${step}`).join(""),
  );
  await app.open("lesson=estimate");
  await take(app, "estimate");
  await expect(page.getByTestId("solved")).toContainText("finished the course");
});

test("a printed step has its choices", async ({ app, page }) => {
  await app.open("lesson=calls");
  await page.emulateMedia({ media: "print" });
  await expect(app.button("dfs(3, 2)")).toBeVisible();
});

test.describe("at a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  /** The smallest text of the part, in pixels, and how far the page would scroll. */
  const measure = (page) =>
    page.locator(".step").evaluate((step) => {
      const hasWords = (node) =>
        [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
      const shown = [...step.querySelectorAll(":not(svg *)")].filter(
        (node) => hasWords(node) && node.checkVisibility(),
      );
      const smallest = Math.min(
        ...shown.map((node) => parseFloat(getComputedStyle(node).fontSize)),
      );
      return { smallest, excess: document.documentElement.scrollHeight - innerHeight };
    });

  for (const [lecture, steps] of [
    [1, "by-hand top-row miss-none recursion add-up base-cases computer calls order bug"],
    [2, "prune remember queens look-ahead fewest estimate"],
  ]) {
    test(`every part of lecture ${lecture} fits the wall, in large type`, async ({ app, page }) => {
      await app.open(`lecture=${lecture}&present=1`);
      let part = 1;
      for (const step of steps.split(" ")) {
        const look = async () => {
          const { smallest, excess } = await measure(page);
          expect(smallest, step).toBeGreaterThanOrEqual(16);
          expect(excess, step).toBe(0);
        };
        const goOn = async () => {
          await look();
          if (!(await page.getByTestId("next-part").count())) return;
          await app.press("PageDown");
          await expect(page.locator(".lecture > nav > span").first()).toContainText(`${++part} /`);
        };
        // A part knows nothing of the prediction in an earlier one.
        const way = (WAYS[step] ?? []).filter(
          (action) => !/^!.*(you thought|you hoped|predicted)/.test(action),
        );
        for (const action of way) await (action === "Continue" ? goOn() : act(app, action, look));
        await goOn();
      }
      await expect(page).toHaveURL(new RegExp(`lecture=${lecture}&part=${part}&present=1`));
      await expect(page.getByTestId("next-part")).toHaveCount(0);
    });
  }

  test("a part starts clean, earns no credit, and has its notes only on paper", async ({
    app,
    page,
  }) => {
    await app.open("lecture=1&part=2");
    await take(app, "top-row");
    await page.getByTestId("next-part").click();
    await expect(page).toHaveURL(/part=3/);
    await app.press("PageUp");
    await expect(page.getByLabel("Your answer")).toHaveValue("");
    const note = page.getByText("Most will say 2.");
    await expect(note).toBeHidden();
    await page.emulateMedia({ media: "print" });
    await expect(note).toBeVisible();
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("link", { name: "Leave the lecture" }).click();
    await expect(page.getByRole("link", { name: "Start at the top", exact: true })).toBeVisible();
  });
});

test("every link in the teaching notes opens without complaint", async ({ app, page }) => {
  const links = [...readFileSync("docs/teaching.md", "utf8").matchAll(/8080\/#([^)\s]+)/g)];
  expect(links.length).toBeGreaterThan(8);
  for (const [, fragment] of links) {
    await app.open(fragment);
    await expect(app.notice).toHaveCount(0);
    expect(new URL(page.url()).hash.slice(1).split("&").sort()).toEqual(fragment.split("&").sort());
  }
});

test("a reload keeps the place in a step, and a passed step can be leafed through", async ({
  app,
  page,
}) => {
  const title = page.getByRole("heading", { name: "Where it stops" });
  await app.open("lesson=base-cases");
  for (const action of [1, "Continue", 0, "Continue"]) await act(app, action);
  await expect(title).toContainText("3 / 3");
  await page.reload();
  await expect(title).toContainText("3 / 3");
  await act(app, 1);
  for (const place of ["2 / 3", "1 / 3"]) {
    await act(app, "Back");
    await expect(title).toContainText(place);
  }
  await page.reload();
  await act(app, "Continue");
  await expect(title).toContainText("2 / 3");
});
