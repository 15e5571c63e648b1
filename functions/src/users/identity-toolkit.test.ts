import { expect, test } from "vitest";
import { readSignIn } from "./identity-toolkit";

const refusal = (message) => ({ error: { code: 400, message } });
const httpError = (fields) => expect.objectContaining(fields);

test("an accepted sign-in yields the token and the user", () => {
  expect(readSignIn({ idToken: "sample-token", localId: "sam" })).toEqual({
    idToken: "sample-token",
    userId: "sam",
  });
});

test.each([
  "INVALID_LOGIN_CREDENTIALS",
  "EMAIL_NOT_FOUND",
  "INVALID_PASSWORD",
  "INVALID_EMAIL",
  "USER_DISABLED",
])("%s is a wrong sign-in like any other", (code) => expect(readSignIn(refusal(code))).toBeUndefined());

test.each([
  "TOO_MANY_ATTEMPTS_TRY_LATER",
  "TOO_MANY_ATTEMPTS_TRY_LATER : Access to this account has been temporarily disabled.",
])("%j becomes a 429", (message) => {
  expect(() => readSignIn(refusal(message))).toThrow(
    httpError({
      status: 429,
      message: "Too many attempts. Please try again in 15 minutes.",
      details: { retryAfterSeconds: 900 },
    }),
  );
});

test("a right password is not enough for an account with a second factor", () => {
  expect(() => readSignIn({ localId: "sam", mfaPendingCredential: "sample" })).toThrow(
    httpError({ status: 403, message: expect.stringContaining("second factor") }),
  );
});

test.each(["PASSWORD_LOGIN_DISABLED", "API key not valid. Please pass a valid API key."])(
  "%j is a fault of the project, never shown as a wrong password",
  (message) =>
    expect(() => readSignIn(refusal(message))).toThrow(new Error(`Firebase Auth answered ${message}`)),
);
