import { expect, onTestFinished, test } from "vitest";
import { HOST } from "../emulators/layout";
import { freePort } from "../emulators/ports";
import { startMailboxPage } from "./server";

test("a file that is too large is refused in words, with no stack trace", async () => {
  const port = await freePort();
  onTestFinished(await startMailboxPage({ ports: { mailbox: port } }));
  const body = new FormData();
  body.set("files", new File([new Uint8Array(23_000_000)], "film.mov"));

  const answer = await fetch(`http://${HOST}:${port}`, { method: "POST", body });
  expect([answer.status, await answer.text()]).toEqual([
    413,
    "Files must be at most 22 MB in all. Go back to try again.",
  ]);
});
