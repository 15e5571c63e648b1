import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: { alias: { "~": folder("web/src"), "@contract": folder("functions/src/contract") } },
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["{web,functions,scripts}/**/*.test.{ts,tsx}"] } },
      {
        extends: true,
        test: {
          name: "emulators",
          include: ["tests/{rules,api,commands}/**/*.test.ts"],
          // The files share one emulator suite and its data.
          fileParallelism: false,
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
