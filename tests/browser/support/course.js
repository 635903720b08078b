// Helpers for the course, and the way through each of its steps that needs no program.
import { expect } from "./app.js";

/** A number is typed, `c:` presses cells, `!` awaits part of the reply, and the rest are buttons. */
// prettier-ignore
export const WAYS = {
  "by-hand": ["c:11 13", "!attacks that tile", "c:22 22 11", "!have that one", "I have found them all", "!You have 1", "c:13 22 13 31 22 31", "I have found them all"],
  "top-row": [2, "!both rooks stand lower", 3],
  "miss-none": ["c:11 22 11 23 11 33 12 23 12 33", "I have found them all", "!last heap", "c:22 33", "I have found them all"],
  recursion: ["c:33", "Check", "!a hole is no shield", "c:33 21 22 24 32 34", "Check", "!row 4", "c:41", "Check"],
  "add-up": [48, "!multiplied", 99, "!99 is too many", 11],
  "base-cases": [0, "!every sum would be 0", 1, "Continue", 1, "!Only one rook", 0, "Continue", 0, "!did we need another", 1],
  computer: ["Count it", "!nothing to count", "c:11 22", "Count it", "Skip the row", "!That call has ended", "c:22 23", "Count it", "c:23", "Skip the row", "c:33", "Count it", "c:33", "Skip the row", "Dead end", "!hands its sum, 3, up to row 1", "c:11", "Skip the row", "c:22 33", "Count it", "c:33", "Skip the row", "Dead end", "c:22 23", "Skip the row", "Dead end", "c:23", "Skip the row", "c:33", "Dead end", "c:33", "Skip the row", "Dead end"],
  calls: ["dfs(3, 1)", "!not been counted", "dfs(3, 2)", "Continue", "dfs(2, 1)", "!for ever", "dfs(3, 1)"],
  prune: ["Most of them", "Continue", 3, "!rows 3 to 5", 4, "Continue", "!saves more than you thought"],
  remember: ["A tenth or less", "Continue", "c:11 23", "Check", "!very same pair", "c:11 23 13 21", "Check", "Continue", "Fold the tree", 2, "!only part", 3, "Continue", 101, "!right bits", 5, "Continue", "!You predicted that"],
  queens: ["About half", "Continue", "c:23", "Check", "!diagonal", "c:23 24 31 33 41 43 44", "Check", "Continue", "row + col", "!other diagonal", "col - row", "Continue", "!of the calls are left"],
  "look-ahead": ["A tenth or less", "Continue", 3, "!in column 0", 4, "Continue", "!less than you hoped"],
  fewest: ["About half", "Continue", "c:11", "!Some line has only 1", "c:53", "!Forced", "c:35", "!a guess", "c:11", "!A dead end", "c:35", "!reverse order", "c:11 35 65 41 22 34 16", "Continue", "!of the calls are left"],
  estimate: [7, "!added the choices", 20],
};

/** Does one of the actions above. `look` is called after a reply. */
export async function act(app, action, look) {
  const { page } = app;
  if (typeof action === "number") {
    await page.getByLabel("Your answer").fill(`${action}`);
    await app.press("Enter");
  } else if (action.startsWith("!")) {
    await expect(page.getByTestId("reply")).toContainText(action.slice(1));
    await look();
  } else if (action.startsWith("c:")) {
    for (const [row, column] of action.slice(2).split(" ")) await app.cell(row, column).click();
  } else {
    // A click this soon, where the last one was, would be dropped as half of a double click.
    await app.button(action).press("Enter");
  }
}

/** Goes the whole way through the open step. */
export async function take(app, step, look = async () => {}) {
  for (const action of WAYS[step]) await act(app, action, look);
  await look();
}
