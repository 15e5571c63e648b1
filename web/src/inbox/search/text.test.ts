import { getCountries, getCountryCallingCode } from "libphonenumber-js";
import { expect, test } from "vitest";
import { toRow } from "@contract/row";
import { aMessage } from "../../../../tests/support/a-message";
import { toSearchableDetails, createSearchMatcher, findReferences, toSearchableText } from "./text";

function finds(search, fields = {}, texts = undefined) {
  const row = toRow(aMessage(fields));
  return createSearchMatcher(search, texts)({ ...row, searchable: toSearchableDetails(row) });
}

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
  ["Anne-Marie", "Anne Marie"],
  ["Acme®", "Acme"],
  ["Acme™", "Acme"],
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
  ["mueller", "Müller"],
  ["muller", "Müller"],
  ["Müller", "Mueller"],
])("%s finds %s", (typed, lastName) => {
  expect(finds(typed, { lastName })).toBe(true);
  expect(finds(typed)).toBe(false);
});

test("accents that are typed find a name that was written without them", () => {
  expect(finds("Núñez", { lastName: "Nunez" })).toBe(true);
});

test.each(["佐藤花子", "花子佐藤", "佐藤　花子"])("%s finds 花子 of the family 佐藤", (search) => {
  expect(finds(search, { firstName: "花子", lastName: "佐藤" })).toBe(true);
});

const ZOE = { firstName: "Zoë", lastName: "Müller", company: "Harbour Freight", email: "zoe@example.com" };

test.each([
  "Müller, Zoë",
  "Müller,Zoë",
  '"Harbour Freight"',
  "“Harbour Freight”.",
  "„Müller“ – «Harbour»",
  "‘Müller’s’",
  "(Zoë) [Müller]?",
  "*Müller*…",
  "Müller/Harbour",
  "「Müller」、Zoë。",
  "Müller，Zoë",
  "Dr. Zoë Müller",
  "zoe@example.com.",
  "'zoe@example.com';",
  "mailto:zoe@example.com?subject=Hi",
  "Email: zoe@example.com",
  "Zoë Müller <zoe@example.com>",
  "Zoë Müller<zoe@example.com>",
  "Zoë Müller <zoe@exa",
  "From: Z. M. (Accounts) [mailto:zoe@example.com]",
  'To: "Lee, Sam" <sam@example.org>; Zoë Müller <ZOE@example.com>, bo@example.org',
])("%s finds Zoë Müller of Harbour Freight, and nobody else", (search) => {
  expect([finds(search, ZOE), finds(search)]).toEqual([true, false]);
});

test.each([
  "020 7946",
  "020",
  "(020) 79",
  "0207946",
  "+44 20 79",
  "+44 (0)20 7946",
  "Ruiz 020 7946 0123",
  "+44 20 7946 0123, Ana",
  "Ana Ruiz (020 7946 0123).",
  "tel:+442079460123",
  "442079460123",
  "Tel. 020‑7946‑0123 ext. 12",
  "\u202a+44 20 7946 0123\u202c",
  "０２０　７９４６",
])("%s finds the number with its country code and without", (search) => {
  const phones = ["+44 20 7946 0123", "+44 (0)20 7946 0123", "02079460123", "+44 161 496 0555"];
  expect(phones.map((phone) => finds(search, { phone }))).toEqual([true, true, true, false]);
});

test.each([
  ['"two racks",', true],
  ["020 7946", true],
  ["racks 020 7946 0123", true],
  ["(10.0.0.1)", true],
  ["£1,900.", true],
  ["C++", true],
  ["C#", false],
  ["1,800", false],
  ["<ana@example.com> cables", false],
])("in the text, %s is found: %s", (search, isFound) => {
  const text = toSearchableText("Two racks at 10.0.0.1 for £1,900, or 800 in C++. Call +44 20 7946 0123");
  expect(finds(search, {}, new Map([["m1", text]]))).toBe(isFound);
});

test.each([
  "+442079460123",
  "7946 0123",
  "020 7946 0123",
  "(020) 7946-0123",
  "0044 20 7946 0123",
  "ruiz 79460123",
])("%s finds +44 20 7946 0123 and no other number", (search) => {
  expect(finds(search, { phone: "+44 20 7946 0123" })).toBe(true);
  expect(finds(search, { phone: "+44 20 7946 0999" })).toBe(false);
});

test.each(["+1 202 555 0142", "1-202-555-0142", "202 555 0142", "2025550142"])(
  "%s is found in a phone and in a signature, and not in another area",
  (search) => {
    const signed = (phone) => new Map([["m1", toSearchableText(`Ana\nTel. ${phone}`)]]);
    const found = (phone) => [finds(search, { phone }), finds(search, {}, signed(phone))];
    expect(found("(202) 555-0142")).toEqual([true, true]);
    expect(found("(302) 555-0142")).toEqual([false, false]);
  },
);

test("a number with any country's code finds the one stored without it, and needs its first digit", () => {
  for (const code of new Set(getCountries().map((country) => getCountryCallingCode(country)))) {
    const found = ["22 33 44 55", "92 33 44 55"].map((phone) => finds(`+${code} 22334455`, { phone }));
    expect([code, ...found]).toEqual([code, true, false]);
  }
});

test.each(["YXXH", "9p79", "yxxh-9p", "#YXXH,", "Ref: yxxh 9p79."])("%s finds YXXH-9P79", (search) => {
  expect([finds(search, { reference: "YXXH-9P79" }), finds(search)]).toEqual([true, false]);
});

test("the text of a message is searched only on request", () => {
  const texts = new Map([["m1", toSearchableText("Two Räcks")]]);
  expect(finds("ruiz racks")).toBe(false);
  expect(finds("ruiz racks", {}, texts)).toBe(true);
  expect(finds("ruiz cables", {}, texts)).toBe(false);
});

test.each([
  "7KQ2-M9XD",
  "7kq2m9xd",
  " 7kq2 m9xd ",
  "[7KQ2–M9XD]",
  "７ＫＱ２－Ｍ９ＸＤ",
  "Re: Wireless (7KQ2-M9XD)",
])("%j is read as the reference 7KQ2-M9XD", (search) =>
  expect(findReferences(search)).toEqual(["7KQ2-M9XD"]),
);

test.each([
  ["020 7946 0123", "٠٢٠ ٧٩٤٦ ٠١٢٣"],
  ["٠٢٠ ٧٩٤٦ ٠١٢٣", "+44 20 7946 0123"],
  ["۰۲۰۷۹۴۶۰۱۲۳", "٠٠٤٤ ٢٠ ٧٩٤٦ ٠١٢٣"],
  ["७९४६", "020 7946 0123"],
])("digits of any script are the same digits: %s finds %s", (typed, phone) => {
  expect([finds(typed, { phone }), finds(typed, { phone: "020 7000 0123" })]).toEqual([true, false]);
});

test("every mail's subject is searched", () => {
  const conversation = {
    ...aMessage().conversation,
    subjects: ["Büromöbel (7KQ2-M9XD)", "Order (QWRT-8812)"],
  };
  const fields = { mail: { subject: "Office move", from: {} }, conversation };
  for (const search of ["ana office", "buromobel", "qwrt-8812"])
    expect(finds(search, fields), search).toBe(true);
});
