import { defineConfig } from "@playwright/test";
import { testLayout } from "./scripts/emulators/layout";
import { QUIET_CHROMIUM_FLAGS } from "./scripts/setup/chromium";

const DISABLED_FEATURES = [
  // Chromium loads these two hidden pages for every context, which takes longer than loading one of ours.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats the entries that keep a test quiet and steady.
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
  "PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
];

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  use: {
    baseURL: testLayout().origin,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [...QUIET_CHROMIUM_FLAGS, `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
  projects: [
    // These tests share one inbox, so they take turns.
    { name: "product", testDir: "tests/e2e/product", workers: 1 },
    { name: "site", testDir: "tests/e2e/site", fullyParallel: true },
  ],
});
