import { expect, test } from "vitest";
import { pluralise } from "@contract/figures";
import { getInitials } from "./names";

test.each([
  ["ana", "ruiz", "AR"],
  ["Zoë", "D’Arcy-Nguyễn", "ZD"],
  ["李", "明", "李明"],
  ["李", undefined, "李"],
  ["𠮷田", "花子", "𠮷花"],
  ["e\u0301mile", "Øst", "E\u0301Ø"],
  ["🙂 Ana", "’t Hart", "AT"],
  ["-", "🙂", "?"],
])("%s %s has the initials %s", (first, last, initials) => {
  expect(getInitials(first, last)).toBe(initials);
});

test("a count agrees with its noun", () => {
  expect(pluralise(0, "message")).toBe("0 messages");
  expect(pluralise(1, "enquiry", "enquiries")).toBe("1 enquiry");
  expect(pluralise(1_200, "enquiry", "enquiries")).toBe("1,200 enquiries");
});
