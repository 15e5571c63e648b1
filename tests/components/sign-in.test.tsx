import { ACCOUNT_HEADER } from "@contract/site";
import { screen } from "@testing-library/react";
import user from "@testing-library/user-event";
import { Route, Routes } from "react-router-dom";
import { expect, test, vi } from "vitest";
import { openPage, refusal, stubApi, success } from "./page";

const ADMIN = { id: "sam", name: "Sam", email: "sam@linklight.example", role: "admin" };
const signedOut = () => refusal(401, "You are not logged in");
const signedIn = () => success({ user: ADMIN });
const button = (name) => screen.getByRole("button", { name });

/** Loads the modules afresh, since they remember who is signed in. */
async function open(url) {
  vi.resetModules();
  const { default: Login } = await import("~/routes/login");
  const { default: ResetPassword } = await import("~/routes/reset-password");
  openPage(
    url,
    <Routes>
      <Route path="/login" element={<Login />} />
      <Route path="/reset-password" element={<ResetPassword />} />
      <Route path="/dashboard" element={<h1>The inbox</h1>} />
    </Routes>,
  );
}

async function signIn() {
  await user.type(screen.getByLabelText("Email"), ADMIN.email);
  await user.type(screen.getByLabelText("Password"), "sample-password{Enter}");
}

async function setPassword() {
  await user.type(screen.getByLabelText("New password"), "a new password{Enter}");
}

test("signing in with cookies blocked names the cause", async () => {
  stubApi({ "POST /users/login": signedIn, "GET /users/me": signedOut });
  await open("/login");
  await signIn();
  expect(await screen.findByRole("alert")).toHaveTextContent("blocking cookies");
});

test("a second factor is asked for without a fault, and a wrong code stands beside its field", async () => {
  let isIn = false;
  function logIn({ code }) {
    if (code !== "123456") return refusal(401, "Code", { code: code ? "That code is wrong" : "Give a code" });
    isIn = true;
    return signedIn();
  }
  stubApi({ "POST /users/login": logIn, "GET /users/me": () => (isIn ? signedIn() : signedOut()) });
  await open("/login");
  await signIn();
  const code = await screen.findByLabelText("Code");
  expect(code).toHaveFocus();
  expect(code).not.toHaveAttribute("aria-invalid");
  expect(screen.queryByRole("alert")).toBeNull();

  await user.keyboard("654321{Enter}");
  expect(code).toHaveAccessibleDescription(/That code is wrong/);
  await user.clear(code);
  await user.keyboard("123456{Enter}");
  expect(await screen.findByRole("heading", { name: "The inbox" })).toBeVisible();
});

test("a link for another account leads to that account's login, though someone is signed in", async () => {
  const headers = { [ACCOUNT_HEADER]: encodeURIComponent("jo@linklight.example") };
  const sentTo = stubApi({
    "POST /users/reset-password": () => success(null, { headers }),
    "GET /users/me": signedIn,
  });
  await open("/reset-password?oobCode=sample-code");
  await setPassword();
  await user.click(await screen.findByRole("link", { name: "Sign in" }));

  expect(sentTo("POST /users/reset-password")).toEqual([
    { code: "sample-code", newPassword: "a new password" },
  ]);
  expect(screen.getByLabelText("Email")).toHaveValue("jo@linklight.example");
  expect(button("Sign in")).toBeEnabled();
});

test("a link that has been used suggests signing in with the new password", async () => {
  stubApi({ "POST /users/reset-password": () => refusal(400, "This link has expired") });
  await open("/reset-password?oobCode=sample-code");
  await setPassword();
  expect(await screen.findByRole("alert")).toHaveTextContent(/has expired.*try signing in with the new one/);
});
