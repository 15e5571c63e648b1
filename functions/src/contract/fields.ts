import * as z from "zod/mini";
import { MAX_LENGTH } from "./limits";

/** The one form in which text is measured, compared and stored. */
export function normalise(text: string) {
  return text.toWellFormed().normalize("NFC").replace(/\r\n?/g, "\n").trim();
}

/** Normalising takes the square of such a run's length. Unicode's own bound is 30, and no language comes near it. */
export const LONG_RUN_OF_MARKS = /[\p{M}\uff9e\uff9f]{31}/u;

/** No character is typed as more code units than this, however it is decomposed. */
export const MAX_UNITS_PER_CHARACTER = 8;

/** Worded only when it is needed: a page's first use of a locale takes as long as all the rest of its start. */
const tooLong = (label: string, limit: number) => () =>
  `${label} must be at most ${limit.toLocaleString("en-US")} characters`;

export function anyText(label: string) {
  return z.string({
    error: ({ input }) => (input == null ? `${label} is required` : `${label} must be text`),
  });
}

export function atMost(label: string, limit: number) {
  return z.maxLength(limit, { error: tooLong(label, limit), abort: true });
}

export function notEmpty(label: string) {
  return z.minLength(1, { error: `${label} is required`, abort: true });
}

/** What cannot pass is refused before `clean` spends any time on it. */
export function cleanText(label: string, limit: number, clean = normalise) {
  return anyText(label).check(
    z.refine((text) => text.trim().length <= limit * MAX_UNITS_PER_CHARACTER, {
      error: tooLong(label, limit),
      abort: true,
    }),
    z.refine((text) => !LONG_RUN_OF_MARKS.test(text), {
      error: `${label} has more than 30 accents on one letter`,
      abort: true,
    }),
    z.overwrite(clean),
    atMost(label, limit),
  );
}

export const requiredText = (label: string, limit: number) => cleanText(label, limit).check(notEmpty(label));

/** Missing, null and blank all become null. */
export function optionalText(label: string, limit: number) {
  return z.pipe(
    z.nullish(cleanText(label, limit)),
    z.transform((text) => text || null),
  );
}

/** Ids become document names, which may not hold a slash or look like `__x__`. */
export const idSchema = z
  .string("An id must be text")
  .check(z.regex(/^[A-Za-z0-9][\w-]{0,127}$/, "That is not an id"));

// Any script on either side of the @. Only what would let an address pose as a list or a header is kept out.
const ADDRESS = /^[^\s\p{Cc}@<>()[\]\\,;:"]+@(?:[\p{L}\p{M}\p{N}_-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
const STRAY_DOT = /^\.|\.[.@]/;
const STRAY_HYPHEN = /@(?:.*\.)?-|@.*-(?:\.|$)/;

/** Drops what comes along when an address is copied from a document or a link, and undoes full-width typing. */
export function cleanAddress(typed: string) {
  return normalise(typed.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC"))
    .replaceAll("。", ".")
    .replace(/^mailto:([^?]*).*/i, "$1")
    .replace(/[.,;]$/, "");
}

/** For looking an address up. Earlier versions took stray dots and hyphens, and what they stored must stay within reach. */
export const lookupEmailSchema = cleanText("Email", MAX_LENGTH.email, cleanAddress).check(
  notEmpty("Email"),
  z.refine((text) => ADDRESS.test(text), { error: "Email is invalid", abort: true }),
);

export const emailSchema = lookupEmailSchema.check(
  z.refine((text) => !STRAY_DOT.test(text) && !STRAY_HYPHEN.test(text), "Email is invalid"),
);

export type FieldErrors = Record<string, string>;

/** The first error of each field. An error of the whole input is filed under "body". */
export function toFieldErrors({ issues }: z.core.$ZodError): FieldErrors {
  const errors: FieldErrors = {};
  for (const { path, message } of issues) errors[String(path[0] ?? "body")] ??= message;
  return errors;
}
