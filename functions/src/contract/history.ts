import * as z from "zod/mini";
import { MAX_LENGTH } from "./limits";
import { idSchema, lastChangeSchema, workflowSchema } from "./message";
import { requiredText } from "./text";

const someFields = z.partial(workflowSchema);

const entry = {
  id: idSchema,
  at: z.iso.datetime(),
  by: z.object({ id: z.string(), name: z.string() }),
};

export const noteEntrySchema = z.object({ ...entry, kind: z.literal("note"), text: z.string() });

export const historyEntrySchema = z.discriminatedUnion("kind", [
  noteEntrySchema,
  z.object({
    ...entry,
    kind: z.enum(["change", "undo"]),
    before: someFields,
    after: someFields,
    /** What was asked for under this id, to tell a repeat from a reuse. */
    request: z.optional(z.string()),
    /** Put back by Undo, so that the change before this one can be undone next. */
    lastChangeBefore: z.optional(lastChangeSchema),
  }),
]);

export type HistoryEntry = z.output<typeof historyEntrySchema>;

/** A document of a message's `history`. Its shape is the same in every format so far. */
export const fromStoredEntry = (id: string, stored: object) => ({ ...stored, id }) as HistoryEntry;

export const noteSchema = z.object({
  text: requiredText("Note", MAX_LENGTH.note),
  /** Send the same id again after a lost answer, and the note is still stored once. */
  id: z.optional(idSchema),
});
