import { inspect } from "node:util";
import { expect, test } from "vitest";
import { environmentSchema, readOrigins } from "./config";
import { parseDelivery } from "./delivery";

const PASSWORD = "hunter2";
const SMTP_URL = `smtps://sam:${PASSWORD}@mail.example`;

function errorFrom(secret) {
  try {
    parseDelivery(secret);
  } catch (error) {
    return error;
  }
  expect.unreachable("The secret was accepted");
}

test.each([
  {},
  { smtp: { url: SMTP_URL, from: "hello@linklight.example" } },
  { webhook: { url: "https://hooks.example/in", secret: "whsec_c2FtcGxl" } },
])("%j is a valid secret", (secret) => {
  expect(parseDelivery(JSON.stringify(secret))).toEqual(secret);
});

test.each([
  [PASSWORD, "It is not JSON."],
  [`{"smtp":{"url":"${SMTP_URL}"}`, "It is not JSON."],
  [`"${SMTP_URL}"`, "expected object"],
  [`{"smtp":"${SMTP_URL}"}`, "at smtp"],
  [`{"smtp":{"url":"https://sam:${PASSWORD}@mail.example"}}`, "at smtp.url"],
  [`{"smtp":{"url":"smtps://sam:25/${PASSWORD}@mail.example"}}`, "Percent-encode"],
  [`{"smpt":{"url":"${SMTP_URL}"}}`, '"smpt"'],
  [`{"webhook":{"url":"https://hooks.example","secret":"${PASSWORD}"}}`, "at webhook.secret"],
  [`{"webhook":{"url":"https://hooks.example","secret":"whsec_${PASSWORD}"}}`, "followed by Base64"],
])("the fault in %s is named without quoting the password", (secret, problem) => {
  const error = errorFrom(secret);
  expect(error.message).toMatch(/^LINKLIGHT_DELIVERY is not valid\./);
  expect(error.message).toContain(problem);
  // As a log would print it, with its stack and cause.
  expect(inspect(error, { depth: null })).not.toContain(PASSWORD);
});

test("a limit is a whole number above zero, and has a default", () => {
  const limit = environmentSchema.shape.LINKLIGHT_LIMIT_LINKS;
  expect(limit.parse(undefined)).toBe(5);
  expect(limit.parse("12")).toBe(12);
  expect(["0", "-1", "1.5", "many"].filter((text) => limit.safeParse(text).success)).toEqual([]);
});

test("origins are spelled as a browser spells them", () => {
  const list = " https://Shop.example/, https://bücher.example:443/form;http://127.0.0.1:3000 shop.example";
  expect(readOrigins(list).map(({ origin }) => origin)).toEqual([
    "https://shop.example",
    "https://xn--bcher-kva.example",
    "http://127.0.0.1:3000",
    undefined,
  ]);
});
