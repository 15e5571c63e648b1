import * as z from "zod/mini";
import { MAX_LENGTH } from "./limits";
import { cleanText, normalise, notEmpty } from "./text";

// Any script on either side of the @. Only what would let an address pose as a list or a header is kept out.
const ADDRESS = /^[^\s\p{Cc}@<>()[\]\\,;:"]+@(?:[\p{L}\p{M}\p{N}_-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
const STRAY_DOT = /^\.|\.[.@]/;

/** Drops what comes along when an address is copied from a document or a link, and undoes full-width typing. */
export function plainAddress(typed: string) {
  return normalise(typed.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC"))
    .replaceAll("。", ".")
    .replace(/^mailto:([^?]*).*/i, "$1")
    .replace(/[.,;]$/, "");
}

/** For looking an address up. Version 0.1.0 took stray dots, so what it stored must stay within reach. */
export const knownEmailSchema = cleanText("Email", MAX_LENGTH.email, plainAddress).check(
  notEmpty("Email"),
  z.refine((text) => ADDRESS.test(text), { error: "Email is invalid", abort: true }),
);

export const emailSchema = knownEmailSchema.check(
  z.refine((text) => !STRAY_DOT.test(text), "Email is invalid"),
);
