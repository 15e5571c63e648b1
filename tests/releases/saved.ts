import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Timestamp } from "firebase-admin/firestore";

// Each folder holds what that release made with its own code: 0.1.0 is commit 1555900, and 0.2.0 is a35c9d2.
// The files are never edited or made anew, and all that is in them is sample data.

export const savedPath = (version, name) => join(import.meta.dirname, version, name);

const withTimestamps = (_key, value) =>
  value?._seconds === undefined ? value : new Timestamp(value._seconds, value._nanoseconds);

export const readSaved = (version, name) =>
  JSON.parse(readFileSync(savedPath(version, name), "utf8"), withTimestamps);

/** A release's messages, as its API gave them. */
export const savedMessages = (version) => readSaved(version, "responses.json")["/archive"].data.data;
