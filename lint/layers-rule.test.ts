import { expect, test } from "vitest";
import { importProblem } from "./layers-rule";

test.each([
  ["functions/src/store/messages.ts", "../messages/intake", "store may not import messages"],
  ["functions/src/notices/deliver.ts", "../http/route", "notices may not import http"],
  ["functions/src/files/files.ts", "../search/read", "files may not import search"],
  ["functions/src/new/thing.ts", "../store/messages", "Give functions/src/new a place"],
  ["web/src/ui/button.tsx", "~/api/client", undefined],
  ["web/src/api/client.ts", "~/ui/button", "api may not import ui"],
  ["web/src/site/home/hero.tsx", "~/inbox/wording/dates", "site may not import inbox"],
  ["web/src/inbox/list/card.tsx", "firebase/firestore", "from a hook"],
  ["web/src/inbox/list/card.tsx", "rxjs", "from a hook"],
  ["web/src/inbox/list/card.tsx", "~/inbox/data/store", "from a hook"],
  ["web/src/inbox/list/card.tsx", "~/inbox/data/team", undefined],

  ["scripts/commands/admin.ts", "../../functions/src/users/accounts", "for-scripts.ts"],
  ["scripts/commands/admin.ts", "../../functions/src/for-scripts", undefined],
  ["web/src/api/client.ts", "../../../functions/src/for-scripts", "for the commands"],
])("%s importing %s: %s", (file, specifier, problem) => {
  expect(importProblem(file, specifier)).toEqual(problem && expect.stringContaining(problem));
});
