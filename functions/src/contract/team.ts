import * as z from "zod/mini";
import { emailSchema } from "./address";
import { idSchema } from "./id";
import { MAX_LENGTH } from "./limits";
import { optionalText } from "./text";
import { userSchema } from "./user";

export const colleagueSchema = z.extend(userSchema, {
  hasPassword: z.boolean(),
  hasSecondFactor: z.boolean(),
});

export type Colleague = z.output<typeof colleagueSchema>;

export const invitationSchema = z.object({ email: emailSchema, name: optionalText("Name", MAX_LENGTH.name) });

export type Invitation = z.output<typeof invitationSchema>;

export const removalSchema = z.object({
  handTo: z
    .optional(idSchema)
    .check(
      z.describe("Who gets their open messages, follow-ups and topics. Without it, those have no owner"),
    ),
});
