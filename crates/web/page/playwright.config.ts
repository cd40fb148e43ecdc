import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../../target/web-tests",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions, locale: "en-GB" },
});
