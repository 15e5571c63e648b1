import { Linter } from "eslint";
import { parser } from "typescript-eslint";
import { expect, test } from "vitest";
import { layersRule } from "./layers-rule";

const config = {
  files: ["**/*.{ts,tsx}"],
  languageOptions: { parser },
  plugins: { linklight: { rules: { layers: layersRule } } },
  rules: { "linklight/layers": "error" },
};

function expectProblem(file, code, problem) {
  const messages = new Linter().verify(code, config, file).map(({ message }) => message);
  expect(messages).toEqual(problem ? [expect.stringContaining(problem)] : []);
}

test.each([
  ["functions/src/store/messages.ts", "../messages/intake", "store may not import messages"],
  ["functions/src/new/thing.ts", "../store/messages", "Give functions/src/new a place"],
  ["web/compiler/compile.ts", "../src/ui/button", "compiler may not import src"],
  ["web/schema/kinds.ts", "~/ui/button", "schema may not import src"],
  ["web/schema/kinds.ts", "@compiler/compile", "schema may not import compiler"],
  ["web/editor/main.ts", "@importer/sheet", undefined],
  ["web/importer/sheet.ts", "@schema/paths", "importer may not import schema"],
  ["web/src/routes.ts", "../build-steps/finish-site", "src may not import build-steps"],
  ["web/compiler/output.ts", "../folders.ts", undefined],
  ["web/compiler/output.ts", "../vite.config", "compiler may not import ."],
  ["web/src/ui/button.tsx", "~/api/client", undefined],
  ["web/src/api/client.ts", "~/ui/button", "api may not import ui"],
  ["web/src/site/links.tsx", "~/site/frame/header", "links may not import frame"],
  ["web/src/site/links.tsx", "~/inbox/wording/dates", "site may not import inbox"],
  ["web/src/site/links.tsx", "@schema/paths", undefined],
  ["web/src/site/links.tsx", "@schema/kinds", "only its types"],
  ["web/src/inbox/list/card.tsx", "firebase/firestore", "from a hook"],
  ["web/src/inbox/list/card.tsx", "~/inbox/data/store", "from a hook"],
  ["web/src/inbox/list/card.tsx", "~/inbox/data/team", undefined],
  ["web/src/api/client.ts", "@contract/site", undefined],
  ["web/src/api/client.ts", "../../../functions/src/for-scripts", "for the commands"],
  ["scripts/commands/admin.ts", "../../functions/src/users/accounts", "for-scripts.ts"],
  ["scripts/commands/admin.ts", "../../functions/src/for-scripts", undefined],
])("%s importing %s: %s", (file, specifier, problem) => {
  expectProblem(file, `import { a } from "${specifier}";`, problem);
});

test.each([
  'import type { A } from "~/ui/button";',
  'import { type A } from "~/ui/button";',
  'export type { A } from "~/ui/button";',
  'export * from "~/ui/button";',
  'await import("~/ui/button");',
  'type A = import("~/ui/button").A;',
])("the order also holds for %s", (code) => {
  expectProblem("web/compiler/compile.ts", code, "compiler may not import src");
});

test.each([
  ['import type { A } from "@compiler/compile";', undefined],
  ['type A = import("@compiler/compile").A;', undefined],
  // This one still loads the module.
  ['import { type A } from "@compiler/compile";', "only its types"],
])("the app may use the compiler's types: %s", (code, problem) => {
  expectProblem("web/src/root.tsx", code, problem);
});
