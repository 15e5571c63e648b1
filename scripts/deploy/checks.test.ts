import { expect, test } from "vitest";
import { deployProblems } from "./checks";

const COMPANY = {
  name: "Counterexample Networks",
  url: "https://counterexample.test",
  phone: "+44 20 7946 0123",
  email: "hello@counterexample.test",
  address: { street: "1 Sample Street" },
  map: { latitude: 51.5, longitude: -0.1 },
  social: { X: "https://social.test/counterexample" },
};
const SETTINGS = { LINKLIGHT_WEB_API_KEY: "sample-key", LINKLIGHT_DELIVERY: "{}" };

const problemsWith = (details) => deployProblems("sample-site", { ...COMPANY, ...details }, SETTINGS);

test("a rebranded site with its two settings may deploy", () => {
  expect(problemsWith({})).toEqual([]);
});

test.each([
  ["url", { url: "https://linklight.example" }],
  ["url", { url: "https://www.example.com" }],
  ["email", { email: "hello@Example.org" }],
  ["phone", { phone: "+1 (202) 555-0142" }],
  ["address", { address: { street: "100 Example Avenue" } }],
  ["map", { map: { latitude: 38.9026, longitude: -77.0337 } }],
  ["social.X", { social: { X: "https://x.example/linklight" } }],
  ["email, phone", { email: "hello@linklight.example", phone: "+1 202 555 0142" }],
])("a sample %s stops the deploy: %j", (fields, details) => {
  expect(problemsWith(details)).toEqual([
    `Sample company details are still in place: ${fields}. Put your own in web/src/content/company.ts.`,
  ]);
});

test.each(["http://site.test", "https://site.test/", "https://site.test/home", "site.test"])(
  "%s is not an https origin",
  (url) => expect(problemsWith({ url })).toEqual([expect.stringContaining("must be an https origin")]),
);

test("everything that stands in the way is reported at once", () => {
  expect(deployProblems("demo-linklight", COMPANY, { LINKLIGHT_LIMIT_LINKS: "many" })).toEqual([
    expect.stringContaining("demo-linklight is a demo project"),
    expect.stringContaining("LINKLIGHT_WEB_API_KEY is missing"),
    expect.stringContaining("LINKLIGHT_DELIVERY is missing"),
    expect.stringContaining("LINKLIGHT_LIMIT_LINKS is not valid"),
  ]);
});

test.each([
  [{ inbound: { secret: "linklight-demo" } }, "anyone could post mail"],
  [{ inbound: { secret: "short" } }, "anyone could post mail"],
  [{ smtp: { url: "smtp://mail.counterexample.test:25" } }, "port 25"],
])("%j stops the deploy", (delivery, problem) => {
  const settings = { ...SETTINGS, LINKLIGHT_DELIVERY: JSON.stringify(delivery) };
  expect(deployProblems("sample-site", COMPANY, settings)).toEqual([expect.stringContaining(problem)]);
});
