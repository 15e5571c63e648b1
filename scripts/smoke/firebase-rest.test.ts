import { afterEach, expect, test, vi } from "vitest";
import { queries } from "../../functions/src/contract/queries";
import { runQuery } from "./firebase-rest";

afterEach(() => void vi.unstubAllGlobals());

async function sendQuery(query) {
  vi.stubGlobal("fetch", async (url, { body }) => ({ url, ...JSON.parse(body).structuredQuery }));
  const { url, from } = await runQuery({ projectId: "demo-linklight" }, query);
  return { parent: url.split("(default)/")[1], from };
}

test("a collection-group query looks under every parent", async () => {
  expect(await sendQuery(queries.entriesNaming("someone@example.com"))).toEqual({
    parent: "documents:runQuery",
    from: [{ collectionId: "history", allDescendants: true }],
  });
});

test("any other query looks under its own parent alone", async () => {
  expect(await sendQuery(queries.history("first"))).toEqual({
    parent: "documents/messages/first:runQuery",
    from: [{ collectionId: "history" }],
  });
});
