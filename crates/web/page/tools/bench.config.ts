import { defineConfig } from "@playwright/test";
import config from "../playwright.config.ts";

export default defineConfig(config, {
  testDir: ".",
  testMatch: "bench.ts",
  outputDir: "../../../../target/web-tests",
  reporter: "dot",
  workers: 1,
  timeout: 300_000,
});
