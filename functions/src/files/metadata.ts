import { extname } from "node:path";
import { PICTURE_TYPES } from "../contract/file";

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
export function uniqueFileName(given: string, taken: string[]) {
  let name = safeName(given);
  const { stem, extension } = split(name);
  const isTaken = () => taken.some((other) => other.toLowerCase() === name.toLowerCase());
  for (let number = 2; isTaken(); number++) name = `${stem} (${number})${extension}`;
  return name;
}

export const UNKNOWN_TYPE = "application/octet-stream";

const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
  "image/gif": /^474946383[79]61/,
};

/** The sender's word is taken for any type but those that the inbox previews. */
export function detectContentType(content: Buffer, claimed: string) {
  const start = content.toString("hex", 0, 12);
  const [picture] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  const type = /^[\w.+-]{1,40}\/[\w.+-]{1,100}(?=;|$)/.exec(claimed.trim().toLowerCase())?.[0];
  return picture ?? (type && !PICTURE_TYPES.includes(type) ? type : UNKNOWN_TYPE);
}
