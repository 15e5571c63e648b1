import { expect, test } from "vitest";
import { emailSchema, normalise } from "./text";

test.each([
  ["the space around it is dropped", "\u00a0 Ana\t\n", "Ana"],
  ["accents are composed", "Zoe\u0308", "Zoë"],
  ["every line break is a line feed", "One\r\nTwo\rThree\n\nFour", "One\nTwo\nThree\n\nFour"],
  ["half of a character is replaced", "Hi \ud83d", "Hi \ufffd"],
  ["nothing else changes", "10 m²  ＬＡＮ\t<b>", "10 m²  ＬＡＮ\t<b>"],
])("in normalised text, %s", (_rule, typed, stored) => {
  expect(normalise(typed)).toBe(stored);
});

test.each([
  "sean.o'neil+wan@example.com",
  "Ana.Ruiz@Example.COM",
  "a@noc.eu-west.example.org",
  "r&d/lab=1@example.com",
  "zoë@müller.example",
  "zoe@xn--mller-kva.example",
  "李@例子.example",
  "संपर्क@उदाहरण.example",
])("%s is accepted as typed", (address) => {
  expect(emailSchema.parse(address)).toBe(address);
});

test.each(["  ana@example.com ", "\u202aana@example.com\u202c", "\ufeff ana\u200b@example.com\n"])(
  "%j is stored without what came along when it was copied",
  (pasted) => expect(emailSchema.parse(pasted)).toBe("ana@example.com"),
);

test.each([
  "ana",
  "ana@",
  "@example.com",
  "ana@example",
  "ana@example..com",
  "ana@example,com",
  "ana@@example.com",
  "ana ruiz@example.com",
  "ana,ben@example.com",
  "Ana <ana@example.com>",
  "ana@example.com\nBcc: x@example.net",
])("%j is not one address", (text) => {
  expect(emailSchema.safeParse(text).error.issues).toMatchObject([{ message: "Email is invalid" }]);
});
