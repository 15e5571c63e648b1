import { once } from "node:events";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { HOST } from "./layout";

export type MailListener = (mail: { subject: string; file: string }) => void;

/** An SMTP server that relays nothing: each mail becomes a file. */
export async function startMailServer(port: number, folder: string, onMail?: MailListener) {
  await mkdir(folder, { recursive: true });
  let count = 0;

  async function save(stream: Readable) {
    const file = join(folder, `${new Date().toISOString().replaceAll(":", "-")}-${++count}.eml`);
    const raw = await buffer(stream);
    await writeFile(`${file}.part`, raw);
    await rename(`${file}.part`, file);
    onMail?.({ subject: (await simpleParser(raw)).subject ?? "", file });
  }

  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    // As a real server would, which gives a way to see a failed notice locally.
    onRcptTo: ({ address }, _session, done) =>
      done(address.endsWith(".invalid") ? new Error("No such domain") : undefined),
    onData: (stream, _session, done) => void save(stream).then(() => done(), done),
  });
  // A sender that hangs up is its own problem.
  server.on("error", () => undefined);
  await once(server.listen(port, HOST), "listening");
  return { stop: () => new Promise<void>((resolve) => server.close(resolve)) };
}
