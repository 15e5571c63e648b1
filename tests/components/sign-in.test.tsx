import { ACCOUNT_HEADER } from "@contract/site";
import { screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { Route, Routes } from "react-router-dom";
import { expect, test, vi } from "vitest";
import { openPage, refusal, stubApi, success } from "./page";

const ADMIN = { id: "sam", name: "Sam", email: "sam@linklight.example", role: "admin" };
const CHECK_LINK = "POST /users/reset-password/check";
const deadLink = () => refusal(400, "Used", { code: "Used" });
const signedOut = () => refusal(401, "You are not logged in");
const signedIn = () => success({ user: ADMIN });
const button = (name) => screen.getByRole("button", { name });

/** Loads the modules afresh, since they remember who is signed in. */
async function open(url, { withDashboard = false } = {}) {
  vi.resetModules();
  const { default: Login } = await import("~/routes/login");
  const { default: ResetPassword } = await import("~/routes/reset-password");
  const { default: NoAccessNotice } = await import("~/auth/no-access");
  const { Dashboard } = await import("~/inbox/frame/dashboard");
  openPage(
    url,
    <Routes>
      <Route path="/login" element={<Login />} />
      <Route path="/reset-password" element={<ResetPassword />} />
      <Route path="/" element={<NoAccessNotice />} />
      <Route path="/dashboard/*" element={withDashboard ? <Dashboard /> : <h1>The inbox</h1>} />
    </Routes>,
  );
}

async function signIn() {
  await user.type(screen.getByLabelText("Email"), ADMIN.email);
  await user.type(screen.getByLabelText("Password"), "sample-password{Enter}");
}

async function setPassword() {
  await user.type(await screen.findByLabelText("New password"), "a new password{Enter}");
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
    [CHECK_LINK]: () => success(),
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

test("a used link says so, and shows no form", async () => {
  stubApi({ [CHECK_LINK]: deadLink });
  await open("/reset-password?oobCode=sample-code");
  expect(screen.queryByLabelText("New password")).toBeNull();
  expect(await screen.findByRole("alert")).toHaveTextContent("has been used already");
  expect(screen.queryByLabelText("New password")).toBeNull();
});

test("a link that cannot be checked gets the form, which finds out", async () => {
  stubApi({ [CHECK_LINK]: () => refusal(503), "POST /users/reset-password": deadLink });
  await open("/reset-password?oobCode=sample-code");
  await setPassword();
  expect(await screen.findByRole("alert")).toHaveTextContent("has been used already");
});

test("asking for a link moves the focus to the answer, and the way back keeps where sign-in leads", async () => {
  stubApi({ "GET /users/me": signedOut, "POST /users/forgot-password": () => success() });
  await open("/login?next=%2Fdashboard%2Fprofile");
  await user.click(screen.getByRole("link", { name: "Forgot password?" }));
  await user.type(screen.getByLabelText("Email"), `${ADMIN.email}{Enter}`);
  expect(await screen.findByRole("status")).toHaveFocus();
  await user.click(screen.getByRole("link", { name: "Back to sign in" }));
  expect(location.search).toBe("?next=%2Fdashboard%2Fprofile");
});

test.each([
  ["/dashboard", "/"],
  ["/dashboard?message=m1", "/login?next=%2Fdashboard%3Fmessage%3Dm1"],
  ["/dashboard/settings#mail", "/login?next=%2Fdashboard%2Fsettings%23mail"],
])("a stranger at %s is sent to %s", async (from, to) => {
  stubApi({ "GET /users/me": signedOut });
  await open(from, { withDashboard: true });
  await waitFor(() => expect(location.pathname + location.search).toBe(to));
  expect(screen.queryByText(/has ended/)).toBeNull();
});

test("a tab that is reloaded after its sign-in has ended says so, and leads back", async () => {
  let answer = signedIn;
  stubApi({ "GET /users/me": () => answer() });
  await open("/login");
  await screen.findByRole("heading", { name: "The inbox" });
  answer = signedOut;
  await open("/dashboard", { withDashboard: true });
  expect(await screen.findByText(/Your sign-in has ended/)).toBeVisible();
  expect(location.search).toBe("?next=%2Fdashboard");
});

test.each(["/login", "/dashboard?message=m1"])(
  "someone who is not on the team is told so, from %s",
  async (url) => {
    const removed = () => success({ user: { ...ADMIN, role: "user" } });
    stubApi({ "POST /users/login": removed, "GET /users/me": removed });
    await open(url, { withDashboard: true });
    if (url === "/login") await signIn();
    expect(await screen.findByRole("alert")).toHaveTextContent(`${ADMIN.email}, which is not on the team`);
    expect(location.pathname).toBe("/");
  },
);
