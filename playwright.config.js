// The browser tests. `make test` builds the two releases that they run.
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // These only end a test that hangs. Nothing is judged by how long it takes.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: [["list"], ["./tests/browser/support/tally.js"]],
  use: {
    launchOptions,
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
