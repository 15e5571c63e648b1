import { expect, test } from "vitest";
import { getSenderKeys, requireSender } from "./sender-keys";

test.each([
  ["020 7946 0123 07700 900123", "tel:0207946012307700900123"],
  ["ext. 12", "tel:12"],
])("%s cannot be dialled, and still names only its own caller", (phone, key) => {
  const { phoneKey } = getSenderKeys({ email: "", phone, corrections: [], mail: null });
  expect([requireSender({ phone }), phoneKey]).toEqual([key, key]);
});

test("a number that a spreadsheet rounded names nobody, rather than every caller", () => {
  expect(() => requireSender({ phone: "4.47901E+11" })).toThrow("tells one caller from another");
});
