import * as z from "zod/mini";
import { knownEmailSchema } from "./address";
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from "./limits";
import { anyText, atMost, notEmpty, optionalText, requiredText } from "./text";

export const userSchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  role: z.enum(["admin", "member", "user"]),
});

export type User = z.output<typeof userSchema>;

export const currentUserSchema = z.extend(userSchema, {
  mustEnrol: z
    .optional(z.literal(true))
    .check(z.describe("A second factor is required and missing, so this sign-in can only set one up")),
});

export type CurrentUser = z.output<typeof currentUserSchema>;

// Login trims a password, so it is trimmed when it is set, too.
export const password = (label: string) =>
  anyText(label).check(z.trim(), notEmpty(label), atMost(label, MAX_LENGTH.password));

const newPassword = password("New password").check(
  z.minLength(MIN_PASSWORD_LENGTH, `New password must be at least ${MIN_PASSWORD_LENGTH} characters`),
);

/** From an authenticator app, or a recovery code. */
export const codeIfAny = z.optional(optionalText("Code", MAX_LENGTH.code));

export const credentialsSchema = z.object({
  email: knownEmailSchema,
  password: password("Password"),
  code: codeIfAny,
});

export type Credentials = z.output<typeof credentialsSchema>;

export const addressSchema = z.object({ email: knownEmailSchema });
export const profileSchema = z.object({ name: requiredText("Display name", MAX_LENGTH.name) });
export const passwordChangeSchema = z.object({ currentPassword: password("Current password"), newPassword });
export const passwordResetSchema = z.object({ code: requiredText("Reset code", 1_000), newPassword });

/** All that a browser needs to subscribe, so that one build serves the emulators and production. */
export const inboxAccessSchema = z.object({
  token: z.string(),
  /** By Firestore's clock. The inbox listens for what changes after it. */
  issuedAt: z.iso.datetime(),
  projectId: z.string(),
  apiKey: z.string(),
  emulators: z.nullable(z.object({ auth: z.string(), firestore: z.string() })),
});

export type InboxAccess = z.output<typeof inboxAccessSchema>;
