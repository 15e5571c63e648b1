import * as z from "zod/mini";
import { emailSchema, idSchema, requiredText } from "./fields";
import { flagField } from "./request-fields";
import { MAX_CC, MAX_LENGTH, SECOND } from "./limits";

export const UNDO_WINDOW = 10 * SECOND;

export const replyTargetSchema = z.object({ replyId: idSchema });

const ccSchema = z
  .array(emailSchema, "cc must be a list of addresses")
  .check(z.maxLength(MAX_CC, `Cc takes at most ${MAX_CC} addresses`));

export const retrySchema = z.extend(replyTargetSchema, {
  cc: z.optional(ccSchema).check(z.describe("Replaces the Cc addresses that have not got the reply")),
});

export const replySchema = z.extend(replyTargetSchema, {
  text: requiredText("Reply", MAX_LENGTH.reply),
  cc: z._default(ccSchema, []),
  fileIds: z._default(z.array(idSchema, "fileIds must be a list of uploaded files' ids"), []),
  marksHandled: flagField("marksHandled"),
  endsFollowUp: flagField("endsFollowUp").check(z.describe("With `marksHandled`, clears the follow-up date")),
  quotedId: z
    .optional(z.nullable(z.string("quotedId must be an id or null")))
    .check(
      z.describe("What to quote: a mail's entry id, `enquiry-0` for the first text, or null for nothing"),
    ),
  isRecorded: flagField("isRecorded").check(z.describe("Sends nothing: it has left from a mail program")),
  lastSeen: z.optional(
    z
      .nullable(z.string("lastSeen must be an id or null"))
      .check(
        z.describe("The `conversation.last.id` that the writer saw. If it has changed, the answer is 409"),
      ),
  ),
});

export type Reply = z.output<typeof replySchema>;

export const savedReplySchema = z.object({
  id: idSchema,
  title: requiredText("Title", MAX_LENGTH.name),
  text: requiredText("Text", MAX_LENGTH.savedReply),
});

export type SavedReply = z.output<typeof savedReplySchema>;

export const savedReplyChangeSchema = z.extend(savedReplySchema, {
  replaces: z
    .optional(z.object({ title: z.string(), text: z.string() }, "replaces must hold a title and a text"))
    .check(z.describe("The reply as it was read. If it has changed since, the answer is 409")),
});

export type SavedReplyChange = z.output<typeof savedReplyChangeSchema>;

export const BLANKS = ["first name", "company", "reference", "writer"] as const;

const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

const IN_BRACES = /\{\{?([^{}]{1,20})\}\}?/g;

/** Fills each blank that has a value, however it is spelled: {first name}, {{firstName}}. Other braces stay. */
export function fillBlanks(text: string, values: Record<(typeof BLANKS)[number], string>) {
  const unfilled = new Set<string>();
  const filled = text.replace(IN_BRACES, (whole, name: string) => {
    const blank = BLANKS.find((each) => squeezed(each) === squeezed(name));
    const value = blank && values[blank];
    // Such as {price}, which is left for the writer to fill in.
    if (!value && /^[\p{L}\s_-]+$/u.test(name)) unfilled.add(whole);
    return value || whole;
  });
  return { filled, unfilled: [...unfilled] };
}
