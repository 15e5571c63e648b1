import { expect, test } from "vitest";
import committed from "../../docs/openapi.json";
import { openApiDocument } from "./document";

// The API tests hold every answer against the committed document.
test("docs/openapi.json is what `npm run openapi` prints", () => {
  expect(committed).toEqual(JSON.parse(JSON.stringify(openApiDocument())));
});

test("an enquiry requires only what the form does", () => {
  const { schema } = openApiDocument().paths["/messages"].post.requestBody.content["application/json"];
  expect(schema.required).toEqual(["firstName", "lastName", "company", "email", "description"]);
});
