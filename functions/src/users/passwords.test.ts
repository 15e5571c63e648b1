import { expect, test, vi } from "vitest";
import { hashPassword } from "./passwords";

vi.mock("firebase-functions/logger");

test("a password's hash never changes, since every account depends on it", () => {
  expect(hashPassword("sample-password", "sample-key")).toBe(
    "M0FiI3Ti6lIGozCXaoXB-7SykOqmhsu1hA3PHkaLqCgaA1!",
  );
});

test("without the key, nothing is hashed and the secret is named", () => {
  vi.stubEnv("LINKLIGHT_PASSWORD_KEY", "");
  expect(() => hashPassword("sample-password")).toThrow("the secret LINKLIGHT_PASSWORD_KEY is missing");
});
