import { expect, test, vi } from "vitest";
import { getSenderKeys, listSenderKeys, requireSender } from "./sender-keys";

vi.stubEnv("GCLOUD_PROJECT", "demo-linklight");
vi.stubEnv("LINKLIGHT_SITE_URL", "https://linklight.example");
vi.stubEnv("LINKLIGHT_SITE_PHONE", "+1 202 555 0142");
for (const name of ["SITE_NAME", "SITE_EMAIL", "WEB_API_KEY"]) vi.stubEnv(`LINKLIGHT_${name}`, "sample");

test.each([
  [["+1 202 555 0100", "(202) 555-0100", "1-202-555-0100", "001 202 555 0100"]],
  [["+44 20 7946 0123", "0044 20 7946 0123"]],
])("each of %j finds the others, and nobody else", (spellings) => {
  const keys = spellings.map((phone) => requireSender({ phone })).sort();
  for (const key of keys) expect(listSenderKeys(key).sort()).toEqual(keys);
});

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
