import { digitsOf } from "./fold";

const NUMBER = /^[+(]*\d[\d\s()./-]*$/;

/** How long a country's calling code is follows from its first digits (E.164). */
const CALLING_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;

/** With `+` or `00`, or as North Americans write it. */
const INTERNATIONAL = /^\(?(?:\+|00)|^1(?:\D*\d){10}$/;

/** Fewer digits than this are found by chance across the gaps between numbers. */
const FEWEST_DIGITS = 7;

/** Of a folded text that is a number, however it is punctuated. Otherwise none. */
export const digitsIfNumber = (folded: string) => (NUMBER.test(folded) ? digitsOf(folded) : "");

export const isLongNumber = (form: string) => form.length >= FEWEST_DIGITS && /^\d+$/.test(form);

/** A whole phone number's digits without its country's code and its leading zero, which either side may lack. */
export function nationalNumberOf(folded: string) {
  const digits = digitsIfNumber(folded).replace(/^0+/, "");
  const isInternational = INTERNATIONAL.test(folded);
  const national = isInternational ? digits.replace(CALLING_CODE, "").replace(/^0/, "") : digits;
  return national.length >= (isInternational ? FEWEST_DIGITS : 9) ? national : undefined;
}

/** Finds these digits in running text, whatever parts them. */
export const punctuated = (digits: string) => new RegExp([...digits].join("[ ()./-]{0,3}"));
