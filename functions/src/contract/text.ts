import * as z from "zod/mini";
import { MAX_LENGTH } from "./limits";

/** The one form in which text is measured, compared and stored. */
export function normalise(text: string) {
  return text.toWellFormed().normalize("NFC").replace(/\r\n?/g, "\n").trim();
}

export function anyText(label: string) {
  return z.string({
    error: ({ input }) => (input == null ? `${label} is required` : `${label} must be text`),
  });
}

export function atMost(label: string, limit: number) {
  return z.maxLength(limit, {
    error: `${label} must be at most ${limit.toLocaleString("en-US")} characters`,
    abort: true,
  });
}

export function notEmpty(label: string) {
  return z.minLength(1, { error: `${label} is required`, abort: true });
}

export function requiredText(label: string, limit: number) {
  return anyText(label).check(z.overwrite(normalise), notEmpty(label), atMost(label, limit));
}

/** Missing, null and blank all become null. */
export function optionalText(label: string, limit: number) {
  return z.pipe(
    z.nullish(anyText(label).check(z.overwrite(normalise), atMost(label, limit))),
    z.transform((text) => text || null),
  );
}

// Any script on either side of the @. Only what would let an address pose as a list or a header is kept out.
const ADDRESS = /^[^\s\p{Cc}@<>()[\]\\,;:"]+@(?:[\p{L}\p{M}\p{N}_-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

// Copying an address out of a document often brings zero-width and direction marks along.
const INVISIBLE_MARKS = /[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export const emailSchema = anyText("Email").check(
  z.overwrite((text) => normalise(text.replace(INVISIBLE_MARKS, ""))),
  notEmpty("Email"),
  atMost("Email", MAX_LENGTH.email),
  z.refine((text) => ADDRESS.test(text), "Email is invalid"),
);
