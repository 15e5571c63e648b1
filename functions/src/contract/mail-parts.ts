import * as z from "zod/mini";
import { fileSchema, type AttachedFile } from "./file";

/** The file that holds a whole mail, where a part of it is not shown. */
export const ORIGINAL_NAME = "Original mail.eml";

export const HEADERS_TYPE = "text/rfc822-headers";

const pictureSchema = z.extend(fileSchema, {
  /** Each `src` or `background` by which the HTML names it, as `getAttribute` gives them. */
  sources: z.array(z.string()),
});

/** The files that hold a mail as it was written. They download like any other, and are not listed with its `files`. */
export const keptMailSchema = z.object({
  /** The header lines as they came, still encoded. */
  headers: fileSchema,
  /** All its parts in their order, as UTF-8. It is not cleaned, so it must never be shown as it is. */
  html: z.nullable(fileSchema),
  /** Those that the HTML shows in place. */
  pictures: z.array(pictureSchema),
  /**
   * The stretch of the text that has tables, colour or pictures in the HTML. A picture takes in the character on each
   * side, so it may reach one past either end. Null where the text says it all.
   */
  rich: z.nullable(z.object({ start: z.int(), end: z.int() })),
});

export type KeptMail = z.output<typeof keptMailSchema>;

export const listKeptFiles = (kept?: KeptMail): AttachedFile[] =>
  kept
    ? [kept.headers, ...(kept.html ? [kept.html] : []), ...kept.pictures.map(({ sources, ...file }) => file)]
    : [];

/** Whether the text would leave out something of the HTML, apart from what lies within one of the folded quotes. */
export function needsFrame(kept: KeptMail | undefined, folded: { start: number; end: number }[]) {
  const rich = kept?.html && kept.rich;
  return Boolean(rich && !folded.some(({ start, end }) => start <= rich.start && rich.end <= end));
}

/** An instant in UTC, a whole day, or a time of day with no zone where the invitation gives none that is known. */
const eventTimeSchema = z.union([z.iso.datetime({ local: true }), z.iso.date()]);

export const invitationSchema = z.object({
  /** An "event" asks for no answer, and a "proposal" suggests another time. The last three answer an invitation. */
  kind: z.enum(["request", "cancellation", "event", "proposal", "accepted", "tentative", "declined"]),
  /** Empty where it has none, as is the place. */
  title: z.string(),
  place: z.string(),
  start: z.nullable(eventTimeSchema),
  /** Of whole days, this is the last one. */
  end: z.nullable(eventTimeSchema),
  /** The times are then those of the first meeting. */
  isRepeating: z.boolean(),
  /** From here to its end, the text says the same in words, for search, export and notices. */
  summaryStart: z.int(),
});

export type Invitation = z.output<typeof invitationSchema>;
