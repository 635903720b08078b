// Helpers for the Code view.
import { expect } from "./app.js";

export class Workbench {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.editor = app.page.getByTestId("code-editor").getByRole("textbox");
    this.output = app.page.getByTestId("code-output");
    this.verdict = app.page.getByTestId("verdict");
  }

  async open(fragment = "board=100-011-001&k=2") {
    await this.app.open(`${fragment}&view=code`);
    await this.expectStarted();
  }

  async expectStarted() {
    await expect(this.page.getByTestId("code-status")).toBeVisible();
  }

  /** Replaces the whole text, as a paste would. */
  async write(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  async run(code) {
    await this.write(code);
    await this.page.getByTestId("code-run").click();
  }

  async check(code) {
    await this.write(code);
    await this.page.getByTestId("code-check").click();
  }

  /** Drops files on the page. `files` maps each name to its text or its bytes. */
  async drop(files) {
    const entries = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries)
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    }, entries);
    await this.page.locator("main").dispatchEvent("drop", { dataTransfer });
  }

  async expectUsable(code = "print(6 * 7)") {
    await this.run(code);
    await expect(this.output).toHaveText("42");
  }
}
