import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/site.js";

/** It only ends a test that is stuck. Nothing is expected to be quick. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 3 * PATIENCE_MS,
  expect: { timeout: PATIENCE_MS },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: PATIENCE_MS,
    // Storing the site would slow every test. Those that are about it allow it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
