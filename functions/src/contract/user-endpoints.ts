import * as z from "zod/mini";
import { data, nothing, type Endpoint } from "./endpoint";
import * as factor from "./second-factor";
import * as user from "./user";

const oneUser = data(z.object({ user: user.currentUserSchema }));

export const userEndpoints = {
  login: {
    method: "post",
    path: "/users/login",
    summary:
      "Sign in and set the session cookie; with a second factor, 401 with `errors.code` until a code comes too",
    access: "anyone",
    body: user.credentialsSchema,
    alsoFails: [401, 429],
    response: oneUser,
  },
  logout: {
    method: "post",
    path: "/users/logout",
    summary: "End this device's sign-in",
    access: "anyone",
    response: nothing,
  },
  logoutOthers: {
    method: "post",
    path: "/users/logout-others",
    summary: "End every other sign-in of this user",
    access: "signedIn",
    response: data(z.object({ ended: z.int() })),
  },
  getMe: {
    method: "get",
    path: "/users/me",
    summary: "The current user",
    access: "enrolling",
    response: oneUser,
  },
  updateMe: {
    method: "patch",
    path: "/users/me",
    summary: "Change the display name",
    access: "signedIn",
    body: user.profileSchema,
    response: oneUser,
  },
  changePassword: {
    method: "post",
    path: "/users/me/password",
    summary: "Change the password and end every other sign-in",
    access: "signedIn",
    body: user.passwordChangeSchema,
    alsoFails: [429],
    response: nothing,
  },
  forgotPassword: {
    method: "post",
    path: "/users/forgot-password",
    summary: "Mail a reset link; the answer is the same for any address",
    access: "anyone",
    body: user.addressSchema,
    alsoFails: [429],
    response: nothing,
  },
  resetPassword: {
    method: "post",
    path: "/users/reset-password",
    summary: "Set a password with the code from a reset link and end every sign-in",
    access: "anyone",
    body: user.passwordResetSchema,
    alsoFails: [429],
    response: nothing,
  },
  inboxToken: {
    method: "post",
    path: "/users/inbox-token",
    summary: "A token with which a browser can subscribe to Firestore",
    access: "team",
    response: data(user.inboxAccessSchema),
  },

  getSecondFactor: {
    method: "get",
    path: "/users/me/second-factor",
    summary: "Whether the caller has a second factor",
    access: "enrolling",
    response: data(factor.factorStateSchema),
  },
  beginSecondFactor: {
    method: "post",
    path: "/users/me/second-factor",
    summary: "Make a secret for an authenticator app. Replacing a factor needs one of its codes",
    access: "enrolling",
    body: factor.enrolmentSchema,
    alsoFails: [429],
    response: data(factor.newSecretSchema),
  },
  confirmSecondFactor: {
    method: "post",
    path: "/users/me/second-factor/confirm",
    summary: "Switch that secret on with one of its codes, and end every other sign-in",
    access: "enrolling",
    body: factor.codeSchema,
    alsoFails: [409, 429],
    response: data(z.object({ recoveryCodes: z.array(z.string()) })),
  },
  removeSecondFactor: {
    method: "post",
    path: "/users/me/second-factor/remove",
    summary: "Switch the second factor off, unless it is required",
    access: "signedIn",
    body: factor.codeSchema,
    alsoFails: [409, 429],
    response: nothing,
  },
} as const satisfies Record<string, Endpoint>;
