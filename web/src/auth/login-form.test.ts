import { expect, test } from "vitest";
import { nextPath } from "./login-form";

const after = (next) => nextPath(`?${new URLSearchParams({ next })}`);

test("login leads to the dashboard", () => {
  expect(nextPath("")).toBe("/dashboard");
});

test.each(["/dashboard/settings#mail", "/dashboard?message=m1", "/dashboard?view=spam&q=ana+ruiz"])(
  "login leads on to %s",
  (next) => expect(after(next)).toBe(next),
);

test.each([
  "https://elsewhere.example/dashboard",
  "//elsewhere.example/dashboard",
  "/\\elsewhere.example",
  "/dashboard.elsewhere.example",
  "/dashboard/..//elsewhere.example",
  "/dashboard\n//elsewhere.example",
  "javascript:alert(1)//dashboard",
  "/contact",
])("login never leads to %j", (next) => {
  expect(after(next)).toBe("/dashboard");
});
