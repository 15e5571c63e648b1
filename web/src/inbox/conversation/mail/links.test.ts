import { expect, test } from "vitest";
import { isMisleading, nameDestination, parseLink, splitLinks } from "./links";

test.each([
  "javascript:alert(1)",
  " JaVa\tScript:alert(1)",
  "data:text/html,x",
  "/api/v1/inbox",
  "#top",
  "ms-word:x",
])("%j is no link", (href) => expect(parseLink(href)).toBeUndefined());

test.each([
  ["https://bank.example@other.example/in", "other.example"],
  ["https://bаnk.example", "xn--bnk-6cd.example"],
  ["mailto:ines@example.com?subject=Hi", "ines@example.com"],
])("%s leads to %s", (href, name) => expect(nameDestination(parseLink(href))).toBe(name));

test.each([
  ["https://bank.example/login", "https://other.example", true],
  [" bank.exa\u200bmple ", "https://bank.example.other.example", true],
  ["bank.example", "https://mybank.example", true],
  ["www.Bank.example/in", "https://login.bank.example", false],
  ["müller.example", "https://müller.example", false],
  ["See the offer.", "https://other.example", false],
])("a link that reads %j and leads to %s misleads: %s", (words, href, expected) => {
  expect(isMisleading(words, parseLink(href))).toBe(expected);
});

test("a text's addresses become links where they read as what they are, and no character is lost", () => {
  const text =
    "See <https://a.example/x?y=1>, (http://b.example). Not https://a.example@c.example or https://bаnk.example";
  const parts = splitLinks(text);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(["https://a.example/x?y=1", "http://b.example/"]);
  expect(parts.map(({ words }) => words).join("")).toBe(text);
});
