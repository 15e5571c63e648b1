import { expect, test } from "vitest";
import { toFieldErrors } from "@contract/fields";
import { noticesForm, retentionForm, sendersForm } from "./forms";

const errors = (form, fields) => toFieldErrors(form.safeParse(fields).error);

test.each([
  "sam@example.com,kim@example.com",
  " sam@example.com ;\r\n\r\n kim@example.com, ",
  "sam@example.com kim@example.com",
  "Sam Lee <sam@example.com>; Kim Park <kim@example.com>",
  "sam@example.com , Kim Park <kim@example.com>",
  '"Lee, Sam" <sam@example.com>,"Park, Kim" <kim@example.com>',
  "Lee, Sam <sam@example.com>; Park, Kim <kim@example.com>",
  "sam@example.com Kim Park <kim@example.com>",
  "Sam Lee <sam@example.com> Dr. Kim Park<kim@example.com>",
  "mailto:sam@example.com kim@example.com.",
  "sam@example.com <sam@example.com>\tkim@example.com (Kim Park)",
  "sam＠example.com，kim@example.com",
])("%j is a list of two recipients", (recipients) => {
  expect(noticesForm.parse({ recipients }).recipients).toEqual(["sam@example.com", "kim@example.com"]);
});

test.each([
  ["sam@example.com, kim", "kim"],
  ["sam.example.com, Kim Park <kim@example.com>", "sam.example.com"],
  ["Sam Lee <sam>", "sam"],
  ["sam@example Kim Park <kim@example.com>", "sam@example"],
  ["sam at example.com kim@example.com", "sam at example.com"],
])("the slip in %j is named, not dropped", (recipients, slip) => {
  expect(errors(noticesForm, { recipients })).toEqual({ recipients: `“${slip}” is not an e-mail address` });
});

test("twenty recipients are the most", () => {
  const list = (length) => ({ recipients: Array.from({ length }, (_, n) => `admin${n}@example.com`).join() });
  expect(noticesForm.parse(list(20)).recipients).toHaveLength(20);
  expect(errors(noticesForm, list(21))).toEqual({ recipients: "At most 20 addresses can be notified" });
});

test("receipts are on only when the box is ticked", () => {
  expect(noticesForm.parse({ recipients: "" })).toEqual({ recipients: [], sendsReceipts: false });
  expect(noticesForm.parse({ recipients: "", sendsReceipts: "on" }).sendsReceipts).toBe(true);
});

test.each([
  ["", null],
  ["  ", null],
  [" 30 ", 30],
  ["3,650", 3_650],
  ["1 000", 1_000],
  ["３６５", 365],
])("a retention of %j is stored as %j", (typed, retentionDays) => {
  expect(retentionForm.parse({ retentionDays: typed })).toEqual({ retentionDays, erasesFilteredSpam: false });
});

test.each(["0", "29", "3651", "-90", "90.5", "36,5", "a year"])(
  "a retention of %j is refused",
  (retentionDays) => {
    expect(errors(retentionForm, { retentionDays })).toEqual({
      retentionDays: "Retention must be a whole number of days from 30 to 3,650",
    });
  },
);

test.each([
  "ana@example.com\nexample.org",
  " Ana@Example.com ; @example.org,\r\n",
  "Ana Ruiz <ana@example.com>\nhttps://www.example.org/",
  "ana＠example.com *@example.org example.org",
])("%j is an address and a domain", (blockedSenders) => {
  expect(sendersForm.parse({ blockedSenders }).blockedSenders).toEqual(["ana@example.com", "example.org"]);
});

test("a line that is no sender is named", () => {
  expect(errors(sendersForm, { allowedSenders: "example.org\nexample" })).toEqual({
    allowedSenders: "“example” is neither an address nor a domain",
  });
});
