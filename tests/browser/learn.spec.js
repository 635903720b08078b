import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

/** For each step: a wrong answer, part of what is said of it, and the right answer. */
const ANSWERS = [
  [3, "There are more", 4],
  [7, "no shield", 6],
  [3, "can come first", 6],
  ["All the rooks come off", "other partners", "The latest rook comes off"],
  [4, "always in row 0", 2],
  [4, "count the ✓", 3],
  ["k = 2", "rows to spare", "k = 8"],
  ["(0,0) and (1,2)", "different column", "(0,1) and (1,0)"],
  [24, "Make holes", 9],
  [29, "Base cases in the wrong order", 45],
  [24, "count each", 2],
  ["About 6%", "More than that", "About 98%"],
  [8, "Add the three", 20],
];

test("the lesson explains each wrong answer, resumes, and can be finished", async ({
  app,
  page,
}) => {
  const give = async (answer) => {
    if (typeof answer === "string") return app.button(answer).click();
    await page.getByLabel("Your answer").fill(String(answer));
    await app.press("Enter");
  };
  await app.open("view=learn");
  for (const [index, [wrong, reason, right]] of ANSWERS.entries()) {
    await expect(page.getByLabel(`Step ${index + 1}`, { exact: true })).toHaveAttribute(
      "aria-current",
      "step",
    );
    await give(wrong);
    await expect(page.getByTestId("reply")).toContainText(reason);
    await give(right);
    await expect(page.getByTestId("reply")).toContainText("Right.");
    if (index === 4) await app.open("view=learn");
    if (index < ANSWERS.length - 1) await page.getByRole("link", { name: "Next step" }).click();
  }
  await expect(page.getByTestId("solved")).toContainText("finished the lesson");
});

test("a step's board is live, and is not the person's own", async ({ app, page }) => {
  await app.open("view=learn&lesson=9");
  for (const index of [1, 2, 3, 4]) await app.cell(index, index).click();
  await app.expectCount(9);
  await page.getByRole("link", { name: "Count" }).click();
  await app.expectCount(197);
});

test("hide=answer keeps the count out of every view until Reveal", async ({ app, page }) => {
  await app.open("board=1111-1111-1111-1111&k=3");
  await app.choose("Copy it with the answer hidden");
  await app.expectCopied(`${app.url}#board=1111-1111-1111-1111&k=3&hide=answer`);
  await app.open("board=1111-1111-1111-1111&k=3&hide=answer&step=end");
  for (const name of ["Watch", "Bug lab", "Count"]) {
    if (name === "Bug lab") await page.getByRole("link", { name: "Debug" }).click();
    await page.getByRole("link", { name }).click();
    await expect(app.button("Reveal")).toBeVisible();
    expect(await page.locator("main").textContent()).not.toMatch(/\b96\b/);
    await expect(app.placements).toHaveCount(0);
  }
  await expect(page.locator(".chart, .cells .rook")).toHaveCount(0);
  await app.button("Reveal").click();
  await app.expectCount(96);
  await expect(page).not.toHaveURL(/hide/);
});

test("every link in the teaching notes opens without complaint", async ({ app, page }) => {
  const links = [...readFileSync("docs/teaching.md", "utf8").matchAll(/8080\/#([^)\s]+)/g)];
  expect(links.length).toBeGreaterThan(15);
  for (const [, fragment] of links) {
    await app.open(fragment);
    await expect(app.notice).toHaveCount(0);
    expect(new URL(page.url()).hash.slice(1).split("&").sort()).toEqual(fragment.split("&").sort());
  }
});

test("a passed step reopens with its answer", async ({ app, page }) => {
  await app.open("view=learn&lesson=1");
  await page.getByLabel("Your answer").fill("4");
  await app.press("Enter");
  await page.getByRole("link", { name: "Next step" }).click();
  await expect(page.getByLabel("Your answer")).toHaveValue("");
  await page.goBack();
  await expect(page.getByTestId("reply")).toContainText("Right.");
  await expect(page.getByLabel("Your answer")).toHaveValue("4");
});

test("a step with a fixed board suggests only another k", async ({ app, page }) => {
  await app.open("view=learn&lesson=3");
  await app.k.fill("0");
  await expect(page.locator(".explanation")).toContainText("at this k. Another k may.");
});
