import { expect, test } from "vitest";
import { aMessage } from "../../../../../tests/support/a-message";
import { asReference, matcherFor } from "./search";

const finds = (search, fields = {}) => matcherFor(search, false)(aMessage(fields));

test.each([
  "ana ruiz",
  "ruiz ana",
  "ANA RUIZ",
  "  ana \t ruiz ",
  "ana\u00a0ruiz",
  "ru\u200biz",
  "rui freight",
  "ana@example.com",
])("%j finds Ana Ruiz of Sample Freight", (search) => expect(finds(search)).toBe(true));

test.each([
  ["one of its words is missing", "ana lopez"],
  ["a word would span two fields", "anaruiz"],
  ["it would only match as a pattern", "r.iz"],
])("a search finds nothing when %s", (_reason, search) => {
  expect(finds(search)).toBe(false);
});

test.each([
  ["jose nunez", "José Núñez"],
  ["josé", "Jose\u0301"],
  ["d'arcy-nguyen", "D’Arcy-Nguyễn"],
  ["soren", "Søren"],
  ["lukasz", "Łukasz"],
  ["strauss", "Strauß"],
  ["isik", "IŞIK"],
  ["ipek yildiz", "İpek Yıldız"],
  ["οδυσσεας", "Οδυσσέας"],
  ["ΟΔΥΣ", "Οδυσσέας"],
  ["семен", "Семён"],
  ["محمد", "مُحَمَّد"],
  ["李", "李明"],
  ["ﾀﾅｶ", "タナカ"],
])("%s finds %s", (typed, lastName) => {
  expect(finds(typed, { lastName })).toBe(true);
  expect(finds(typed)).toBe(false);
});

test("accents that are typed find a name that was written without them", () => {
  expect(finds("Núñez", { lastName: "Nunez" })).toBe(true);
});

test("the text of a message is searched only on request", () => {
  expect(matcherFor("ruiz racks", false)(aMessage())).toBe(false);
  expect(matcherFor("ruiz racks", true)(aMessage())).toBe(true);
  expect(matcherFor("ruiz cables", true)(aMessage())).toBe(false);
});

test.each(["7KQ2-M9XD", "7kq2m9xd", " 7kq2 m9xd ", "[7KQ2–M9XD]", "７ＫＱ２－Ｍ９ＸＤ"])(
  "%j is read as the reference 7KQ2-M9XD",
  (search) => expect(asReference(search)).toBe("7KQ2-M9XD"),
);
