import * as z from "zod/mini";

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
