import { stripVTControlCharacters } from "node:util";
import { PrettyPrint } from "firebase-tools/lib/firestore/pretty-print.js";
import { expect, test } from "vitest";
import recorded from "./cli-outputs.json";

// The one output that is written for people, and so the likeliest to change with an upgrade.
test("the installed CLI still prints an index as it was recorded", () => {
  const line = new PrettyPrint().prettyIndexString({
    name: "projects/sample-project/databases/(default)/collectionGroups/messages/indexes/any",
    state: "CREATING",
    density: "SPARSE_ALL",
    fields: [
      { fieldPath: "topicId", order: "ASCENDING" },
      { fieldPath: "createdAt", order: "DESCENDING" },
      { fieldPath: "__name__", order: "DESCENDING" },
    ],
  });
  expect(recorded.indexes.building.split("\n")).toContain(stripVTControlCharacters(line));
});
