import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

// The headless shell runs the tests in two thirds of the time that the whole browser takes.
const BROWSER = "chromium-headless-shell";
const onPath = (process.env.PATH ?? "").split(":").map((folder) => `${folder}/${BROWSER}`);

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/page-tests",
  fullyParallel: true,
  workers: 2,
  reporter: "line",
  // Only there to end a hang: no test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grep: /@phone/,
      use: { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true },
    },
  ],
});
