import { expect, onTestFinished, test } from "vitest";
import { HOST } from "../emulators/layout";
import { freePort } from "../emulators/ports";
import { startMailboxPage } from "./server";

test.each([
  ["film.mov", new Uint8Array(23_000_000), 413, "Files must be at most 22 MB in all"],
  ["blank.eml", "", 400, "blank.eml is empty"],
  [
    "notes.txt",
    "Dear Sam,\n\nFrom: Monday",
    400,
    "notes.txt does not start with a mail's headers. Save the mail as .eml, not as .msg or PDF",
  ],
])("%s is refused in words, with no stack trace", async (name, content, status, reason) => {
  const port = await freePort();
  onTestFinished(await startMailboxPage({ ports: { mailbox: port } }));
  const body = new FormData();
  body.set("eml", new File([content], name));

  const answer = await fetch(`http://${HOST}:${port}/eml`, { method: "POST", body });
  expect([answer.status, await answer.text()]).toEqual([status, `${reason}. Go back to try again.`]);
});
