import { afterAll, expect, test } from "vitest";
import document from "../../docs/openapi.json";
import { startInstance } from "../support/function-instance";
import { connect } from "../support/suite";
import { expectDescribed } from "./client";

const { origin, kill } = await startInstance(connect());
afterAll(kill);

const FAILURE = { status: "fail", message: "No" };

test.each([
  ["a failure that the route does not list", { status: 429, body: FAILURE }],
  ["a failure of another shape", { status: 403, body: { error: "No" } }],
  ["a failure of another type", { status: 403, body: "No", type: "text/html" }],
])("the check against openapi.json notices %s", (_what, response) => {
  expectDescribed(document, "get", "/health", { status: 403, body: FAILURE });
  expect(() => expectDescribed(document, "get", "/health", response)).toThrow(/openapi\.json/);
});

test.each([
  [400, "application/json", '{"firstName":'],
  [413, "application/json", new Blob(["[".repeat(256_001)]).stream()],
  [415, "application/json; charset=unknown", "{}"],
])(
  "under the Functions Framework, the %i for an unreadable body is in the document",
  async (status, contentType, body) => {
    const response = await fetch(`${origin}/api/v1/messages`, {
      method: "POST",
      headers: { "Content-Type": contentType },
      body,
      duplex: "half",
    });
    const [type] = response.headers.get("Content-Type").split(";");
    expect(response.status).toBe(status);
    expectDescribed(document, "post", "/messages", { status, type, body: await response.json() });
  },
);
