// The `app` fixture: one page of Rookery. A console error, or a request to another host, fails the test.
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";

export { expect };

/** What each menu holds, and what the Watch view's player holds back. */
const MENUS = [
  [/^(Menu|菜单)$/, /^(Help|中文|English|Switch between|Copy the link|Copy it with|Copy the code)/],
  [/^Board$/, /^(Fill|Clear|Invert|Random$|Text|Open…|Save the board)/],
  [/^Go to$/, /^Random one/],
  [/^More ways to move$/, /^(Start|End|Over|Out|Next placement)$/],
  [/^Options for the tree$/, /^(Zoom|Fit the tree|Save as SVG|Show what is still|Draw every call)/],
  [/^Options for the code$/, /^(Add to a counter|Copy the whole program)/],
  [/^Options for the puzzle$/, /^(Restart|Show solution|Cross out attacked|Show my time)/],
  [/^(Practise|Level \d)$/, /^Level \d/],
];

class App {
  /** Console errors that a test has provoked on purpose. */
  expectedErrors = null;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.notice = page.getByTestId("notice");
    this.k = page.getByTestId("k");
    this.count = page.getByTestId("count");
    this.placements = page.getByTestId("placement");
  }

  /** Loads the page afresh. */
  async open(fragment = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(fragment ? `${this.url}#${fragment}` : this.url);
    await expect(this.page.locator("main")).toBeVisible();
  }

  /** The app in another tab of the same browser, where `setUp` runs before the page's scripts. */
  async inNewTab(setUp = () => {}) {
    const other = new App(await this.page.context().newPage(), this.url);
    await other.page.addInitScript(setUp);
    await other.open();
    return other;
  }

  cell(row, column) {
    return this.page.getByTestId(`cell-${row}-${column}`);
  }

  async centre(row, column) {
    const box = await this.cell(row, column).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** A button or a switch, once any menu that holds it is open. */
  async reach(name) {
    const [caption] = MENUS.find(([, items]) => items.test(name)) ?? [];
    const isSwitch = this.page.getByRole("checkbox", { name, exact: true });
    if (!caption) return this.button(name).or(isSwitch);
    const control = this.button(name).or(isSwitch).and(this.page.locator(":not([aria-expanded])"));
    await expect(control.or(this.button(caption)).first()).toBeVisible();
    if (!(await control.count())) await this.button(caption).first().click();
    return control;
  }

  async choose(name) {
    await (await this.reach(name)).click();
  }

  /** Flips a switch in a menu, and closes the menu. */
  async flip(name) {
    await this.choose(name);
    await this.press("Escape");
  }

  /** One of the chart's buttons, which wait behind More. */
  async chartTool(name) {
    const more = this.button("More");
    if ((await more.getAttribute("aria-pressed")) === "false") await more.click();
    return this.button(name);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** As `fill`, which takes seconds for a text of many lines. */
  async fillLong(box, text) {
    await box.evaluate((box, text) => {
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }, text);
  }

  /** Solves the open region puzzle by pressing Hint. */
  async solveByHints() {
    while (!(await this.page.getByTestId("solved").count())) await this.press("h", "h", "h");
  }

  /** Gives a file to Open…: its path, or its name and contents. */
  async openFile(file, contents) {
    const chosen = contents && {
      name: file,
      mimeType: "text/plain",
      buffer: Buffer.from(contents),
    };
    await this.page.locator("main input[type=file]").setInputFiles(chosen ?? file);
  }

  /** The grid as rows of # and ., with R for a rook if asked. */
  drawing(withRooks = false) {
    return this.page.getByRole("grid").evaluate((grid, withRooks) => {
      const symbol = (cell) =>
        withRooks && cell.querySelector(".rook") ? "R" : cell.dataset.tile === "true" ? "#" : ".";
      const row = (row) => [...row.querySelectorAll("[data-tile]")].map(symbol).join("");
      return [...grid.children].map(row).join("/");
    }, withRooks);
  }

  async expectBoard(rows) {
    await expect.poll(() => this.drawing(rows.includes("R"))).toBe(rows);
  }

  async expectCount(count) {
    await expect(this.count).toHaveText(BigInt(count).toLocaleString("en"));
    await expect(this.count).toHaveAttribute("aria-busy", "false");
  }

  async expectCopied(text) {
    await expect.poll(() => this.page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }

  /** Waits until the service worker has stored a file with this name. */
  async expectStored(name) {
    const addresses = async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(all.map((cache) => cache.keys()));
      return requests
        .flat()
        .map((request) => request.url)
        .join();
    };
    await expect.poll(() => this.page.evaluate(addresses)).toContain(name);
  }

  async expectNoSidewaysScroll() {
    const excess = () =>
      document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.page.evaluate(excess)).toBe(0);
  }

  /** Clicks `button` and returns the text of the file that it saves. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return (await (await file.createReadStream()).toArray()).join("");
  }
}

export const test = base.extend({
  site: [
    async ({ browser }, use) => {
      expect(browser.browserType().name()).toBe("chromium");
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const app = new App(page, site.url);
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    const isOwn = (url) => /^(blob:|data:|file:|http:\/\/(127\.0\.0\.1|localhost):)/.test(url);
    page
      .context()
      .on(
        "request",
        (request) => isOwn(request.url()) || errors.push(`Left the site: ${request.url()}`),
      );
    await use(app);
    expect(errors.filter((error) => !app.expectedErrors?.test(error))).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
