import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";
import { layersRule } from "./lint/layers-rule.js";

const TESTS = ["tests/**", "**/*.test.*"];

const USE_INBOX_DATA = "Call the API through inbox/data.";

export default defineConfig(
  globalIgnores([
    ".linklight",
    "web/build",
    "web/.compiled",
    "web/.react-router",
    "functions/lib",
    "test-results",
  ]),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { "no-undef": "off" } },
  {
    files: ["{web,functions,scripts}/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: true } },
  },
  { files: ["web/src/**"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["{web,functions,scripts}/**"],
    ignores: TESTS,
    plugins: { linklight: { rules: { layers: layersRule } } },
    rules: { "linklight/layers": "error" },
  },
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
    files: ["web/src/inbox/**"],
    ignores: [...TESTS, "web/src/inbox/data/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "fetch", message: USE_INBOX_DATA }],
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^~/api/",
              importNamePattern: "^(api|upload|useFetched|withRetries)$",
              message: USE_INBOX_DATA,
            },
          ],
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
        {
          patterns: [
            {
              regex: "^(?!\\./|zod/mini$|libphonenumber-js/min$)",
              message: "The contract also runs in browsers.",
            },
          ],
        },
      ],
    },
  },
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
);
