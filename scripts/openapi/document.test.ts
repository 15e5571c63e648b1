import { expect, test } from "vitest";
import committed from "../../docs/openapi.json";
import { openApiDocument } from "./document";

// The API tests hold every answer against the committed document.
test("docs/openapi.json is what `npm run openapi` prints", async () => {
  expect(committed).toEqual(JSON.parse(JSON.stringify(await openApiDocument())));
});

test("every JSON body is a named component, and every name that is used has one", () => {
  const operations = Object.values(committed.paths).flatMap(Object.values);
  const bodies = operations.flatMap(({ requestBody, responses }) => [
    requestBody,
    ...Object.values(responses),
  ]);
  const schemas = bodies.flatMap((body) => body?.content?.["application/json"]?.schema ?? []);
  expect(schemas.filter(({ $ref }) => !$ref)).toEqual([]);

  const used = [...JSON.stringify(committed).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
    ([, name]) => name,
  );
  expect(new Set(used)).toEqual(new Set(Object.keys(committed.components.schemas)));
  expect(used).toEqual(expect.arrayContaining(["Message", "Entry", "Settings", "User", "Failure"]));
});

test("an enquiry requires only what the form does", () => {
  const { required } = committed.components.schemas.Submission;
  expect(required).toEqual(["firstName", "lastName", "company", "email", "description"]);
});
