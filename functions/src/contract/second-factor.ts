import * as z from "zod/mini";
import { MAX_LENGTH } from "./limits";
import { requiredText } from "./text";
import { codeIfAny, password } from "./user";

export const enrolmentSchema = z.object({ password: password("Password"), code: codeIfAny });
export const codeSchema = z.object({ code: requiredText("Code", MAX_LENGTH.code) });

export const newSecretSchema = z.object({
  secret: z.string().check(z.describe("In base32")),
  uri: z.string().check(z.describe("An `otpauth:` URI, for a QR code")),
});

export type NewSecret = z.output<typeof newSecretSchema>;

export const factorStateSchema = z.object({ isOn: z.boolean(), recoveryCodesLeft: z.int() });
