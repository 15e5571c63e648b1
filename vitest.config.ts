import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

const onEmulators = {
  fileParallelism: false,
  testTimeout: 180_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  resolve: {
    alias: {
      "~": folder("web/src"),
      "@importer": folder("web/importer"),
      "@contract": folder("functions/src/contract"),
      "compiled:company": folder("tests/support/a-company.ts"),
    },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [
            "{web,functions,scripts,lint}/**/*.test.{ts,tsx}",
            "tests/{indexes,spec,compiler}/**/*.test.ts",
          ],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      // These files share one emulator suite and its data.
      {
        extends: true,
        test: { ...onEmulators, name: "api", include: ["tests/{rules,api,release-1}/**/*.test.ts"] },
      },
      // Each of these has a project of its own in that suite, so they can run beside the others.
      { extends: true, test: { ...onEmulators, name: "jobs", include: ["tests/jobs/**/*.test.ts"] } },
      // This starts a suite of its own.
      { extends: true, test: { ...onEmulators, name: "commands", include: ["tests/commands/**/*.test.ts"] } },
    ],
  },
});
