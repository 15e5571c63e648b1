import { readdirSync } from "node:fs";
import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

const TESTS = ["tests/**", "**/*.test.*"];

// Every folder of web/src that is not named here is a feature, so a new one is policed from its first file.
const SHARED = ["api", "art", "content", "styles", "ui"];
const features = readdirSync("web/src", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "routes" && !SHARED.includes(entry.name))
  .map((entry) => entry.name);

function mayNotImport(folder, others) {
  const group = others.map((other) => `~/${other}/*`);
  const patterns = [
    {
      group: features.includes(folder) ? [...group, "!~/auth/current-user"] : group,
      message: "Imports run one way: routes, then features, then ui, api, content and contract.",
    },
    { regex: "^\\.\\./", message: "Import from outside this folder through ~/ or @contract/." },
  ];
  return {
    files: [`web/src/${folder}/**`],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  globalIgnores([".linklight", "web/build", "web/.react-router", "functions/lib", "test-results"]),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { "no-undef": "off" } },
  {
    files: ["{web,functions,scripts}/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["web/src/**"], extends: [reactHooks.configs.flat.recommended] },
  features.map((feature) =>
    mayNotImport(feature, ["routes", ...features.filter((other) => other !== feature)]),
  ),
  SHARED.map((folder) => mayNotImport(folder, ["routes", ...features])),
  {
    files: ["{web,functions,scripts}/**/*.{ts,tsx}"],
    ignores: [...TESTS, "functions/src/store/collections.ts", "web/src/inbox/data/firestore.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression:matches([callee.name=/^(where|orderBy)$/], [callee.property.name=/^(where|orderBy)$/])",
          message: "Describe the query in contract/queries.ts, where a test holds it against the indexes.",
        },
      ],
    },
  },
  {
    files: ["functions/src/contract/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!\\./|zod/mini$)", message: "The contract also runs in browsers." }] },
      ],
    },
  },
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
);
