import { PICTURE_TYPES } from "../contract/file";

export const UNKNOWN_TYPE = "application/octet-stream";

const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
};

/** The sender's word is taken for any type but those that the inbox previews. */
export function typeOf(content: Buffer, claimed: string) {
  const start = content.toString("hex", 0, 12);
  const [picture] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  const type = /^[\w.+-]{1,40}\/[\w.+-]{1,100}(?=;|$)/.exec(claimed.trim().toLowerCase())?.[0];
  return picture ?? (type && !PICTURE_TYPES.includes(type) ? type : UNKNOWN_TYPE);
}
