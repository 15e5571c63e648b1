import { extname } from "node:path";

const MAX_STEM = 100;
const MAX_EXTENSION = 12;
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

function split(name: string) {
  const extension = extname(name).length <= MAX_EXTENSION ? extname(name) : "";
  return { stem: name.slice(0, name.length - extension.length), extension };
}

/** A name that any system can save, that leads to no other folder, and that hides no part of itself. */
function safeName(given: string) {
  const { stem, extension } = split(
    given
      .slice(-1_000)
      .toWellFormed()
      .normalize("NFC")
      .replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, "")
      .replace(/[\p{Cc}\\/:*?"<>|]/gu, "_")
      .replace(/^[\s.]+|[\s.]+$/g, ""),
  );
  const short = [...stem].slice(0, MAX_STEM).join("") || "attachment";
  return `${DEVICE_NAME.test(short) ? "_" : ""}${short}${extension}`;
}

/** A safe name that is none of those `taken`: scan.pdf, then scan (2).pdf. */
export function freeName(given: string, taken: string[]) {
  let name = safeName(given);
  const { stem, extension } = split(name);
  const isTaken = () => taken.some((other) => other.toLowerCase() === name.toLowerCase());
  for (let number = 2; isTaken(); number++) name = `${stem} (${number})${extension}`;
  return name;
}
