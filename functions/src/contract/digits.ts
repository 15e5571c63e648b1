const isDigit = (codePoint: number) => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode keeps the digits of each script in a row, from its zero. */
function readDigit(digit: string) {
  let value = 0;
  while (isDigit(digit.codePointAt(0)! - value - 1)) value++;
  return String(value % 10);
}

/** ٢٠٢٤ as 2024, and so for every script. */
export const toLatinDigits = (text: string) => text.replace(/[^\P{Nd}0-9]/gu, readDigit);
