import * as z from "zod/mini";
import { idsUpTo, trueOrFalse } from "./fields";
import { idSchema } from "./id";
import { MAX_LENGTH, MAX_MESSAGES_PER_CHANGE } from "./limits";
import { statusSchema, WORKFLOW_FIELDS } from "./message";
import { outcomeSchema } from "./outcome";
import { optionalText } from "./text";

/** What the team may change. Any other field is refused, so that nobody believes a visitor's words were edited. */
export const changesSchema = z
  .strictObject(
    {
      isRead: z.optional(trueOrFalse("isRead")),
      status: z.optional(statusSchema),
      /** Out of Trash, to wherever each message was. */
      restore: z.optional(z.literal(true, "restore must be true")),
      ownerId: z.optional(z.nullable(idSchema)),
      followUpOn: z.optional(z.nullable(z.iso.date("followUpOn must be a date such as 2026-03-01"))),
      topic: z.optional(optionalText("Topic", MAX_LENGTH.topic)),
      /** Goes with `topic`. Without it, the id follows from the text. */
      topicId: z.optional(optionalText("topicId", MAX_LENGTH.topic)),
      outcome: z.optional(z.nullable(outcomeSchema)),
    },
    {
      error: (issue) =>
        issue.code === "unrecognized_keys" ? `${issue.keys.join(", ")} cannot be changed` : undefined,
    },
  )
  .check(
    z.refine(
      ({ topicId, ...changes }) => Object.values(changes).some((value) => value !== undefined),
      `Name a field to change: ${WORKFLOW_FIELDS.join(", ")}`,
    ),
  );

export type Changes = z.output<typeof changesSchema>;

/** The caller names the change, which makes a repeat harmless and lets it be undone. */
export const changeTargetSchema = z.object({
  changeId: idSchema,
  ids: idsUpTo(MAX_MESSAGES_PER_CHANGE),
});

export const bulkChangeSchema = z.extend(changeTargetSchema, { changes: changesSchema });

export const changeResultSchema = z.object({
  /** Each message's revision after the call. An erased message is left out. */
  revisions: z.record(z.string(), z.int()),
  /** Messages that Undo left alone, because someone has changed them since. */
  kept: z.array(z.string()),
});

export type ChangeResult = z.output<typeof changeResultSchema>;
