export const MEGABYTE = 1_000_000;

export interface FileLimits {
  count: number;
  bytes: number;
}

export const FORM_FILES: FileLimits = { count: 3, bytes: 10 * MEGABYTE };

/** Encoded, this is the 25 MB that most mail servers take. */
export const REPLY_FILES: FileLimits = { count: 10, bytes: 18 * MEGABYTE };

export const INCOMING_MAIL = { bytes: 30 * MEGABYTE, parts: 100, characters: 200_000 };

/** Why these files cannot be taken together, if they cannot. */
export function excessOf(files: { name: string; size: number }[], { count, bytes }: FileLimits) {
  if (files.length > count) return `At most ${count} files can be attached, and these are ${files.length}`;
  let total = 0;
  const tooMuch = files.find(({ size }) => (total += size) > bytes);
  return tooMuch && `Files must be at most ${bytes / MEGABYTE} MB in all, and ${tooMuch.name} goes past that`;
}

export const FILES_LEFT_OUT =
  "Your files were not kept, because the site has taken all that it can today. Please attach them when you answer our email.";
