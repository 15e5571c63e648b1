import { expect, test } from "vitest";
import { toEmailKey } from "./addresses";

test.each([
  ["Ana@Example.COM", "ana@example.com"],
  ["Zoë@Müller.example", "zoë@xn--mller-kva.example"],
  ["zoë@XN--MLLER-KVA.example", "zoë@xn--mller-kva.example"],
])("%s is filed under %s", (email, key) => {
  expect(toEmailKey(email)).toBe(key);
});

test("dots and tags are kept, since they may tell two people apart", () => {
  expect(toEmailKey("sean.o'neil+wan@example.com")).toBe("sean.o'neil+wan@example.com");
});

test("a domain that is not valid Punycode is kept, so that its senders share no key with others", () => {
  expect(toEmailKey("ana@xn--a.example")).toBe("ana@xn--a.example");
});
