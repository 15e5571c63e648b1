import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { queries } from "../../functions/src/contract/queries";
import { fetchMail } from "../../functions/src/jobs/jobs";
import { toMailId, threadMark } from "../../functions/src/mail/marks";
import { collections, countMatches } from "../../functions/src/store/collections";
import { readAllHistories } from "../../functions/src/store/history";
import { aMail } from "../support/a-mail";
import { bytesOf, makeDue, queue } from "../support/conversation";
import { startGreenMail } from "../support/greenmail";
import { storedMessages, storeMessages } from "../support/store";
import { judge } from "./measure";

const KILLS = 3;
const PATIENCE_MS = 10 * 60_000;

/** Two workers run until `progress` reaches `total`. At each quarter both are killed, and two more start. */
async function throughKills(job, delivery, total, progress, afterKill) {
  const start = Date.now();
  for (let stage = 1; stage <= KILLS + 1; stage++) {
    const args = [job, process.env.GCLOUD_PROJECT, JSON.stringify(delivery)];
    const workers = [0, 1].map(() =>
      fork(join(import.meta.dirname, "mail-worker.ts"), args, {
        stdio: ["ignore", "ignore", "inherit", "ipc"],
      }),
    );
    while ((await progress()) < (total * stage) / (KILLS + 1) && Date.now() < start + PATIENCE_MS)
      await pause(50);
    await Promise.all(workers.map((worker) => worker.kill("SIGKILL") && once(worker, "exit")));
    await afterKill?.();
  }
  return Math.round((Date.now() - start) / 1_000);
}

const entriesLike = async (kind) =>
  [...(await readAllHistories())].flatMap(([messageId, entries]) =>
    entries.flatMap((entry) => (entry.kind === kind ? { ...entry, messageId } : [])),
  );

const people = (length) =>
  storeMessages(...Array.from({ length }, (_, index) => ({ email: `person${index}@example.com` })));

export async function measureFetching(count) {
  const messages = await people(100);
  const file = randomBytes(1_000_000);
  // Every fourth is a new enquiry, and every tenth has a file.
  const messageOf = (index) => (index % 4 === 3 ? undefined : messages[index % 97]);
  const { urlOf, asOwner, stop } = await startGreenMail();
  const delivery = { imap: { url: urlOf("INBOX") } };
  process.env.LINKLIGHT_DELIVERY = JSON.stringify(delivery);
  await fetchMail();
  await asOwner(async (owner) => {
    for (let index = 0; index < count; index++) {
      const message = messageOf(index);
      const mail = aMail({
        from: message?.email ?? `new${index}@example.com`,
        references: message && toMailId(threadMark(message)),
        text: String(index),
        attachments: index % 10 === 0 ? [{ filename: "plan.bin", content: file }] : [],
      });
      await owner.append("INBOX", await mail);
    }
  });

  const cursor = async () => (await collections.mailboxes().get()).docs[0].get("cursor.lastUid");
  const seconds = await throughKills("fetchMail", delivery, count, cursor);
  await stop();

  const enquiries = (await storedMessages()).flatMap(({ mail, description, files }) =>
    mail ? { text: description, files } : [],
  );
  const stored = [...(await entriesLike("mail")), ...enquiries];
  const right = new Set();
  for (const { text, files, messageId } of stored) {
    const hasItsFile =
      Number(text) % 10 === 0
        ? files.length === 1 && (await bytesOf(files[0])).equals(file)
        : files.length === 0;
    if (hasItsFile && messageId === messageOf(Number(text))?.id) right.add(text);
  }
  judge(
    `${count} mails in ${seconds} s: ${stored.length} stored, ${right.size} with the right message and file`,
    stored.length === count &&
      right.size === count &&
      (await countMatches(queries.mailsSince(new Date(0)))) === count,
    "each exactly once",
  );
}

export async function measureSending(count, writer) {
  const idsByText = new Map();
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, _session, done) {
      const { text, messageId } = await simpleParser(stream).catch(() => ({}));
      if (!text) return done(new Error("Its sender was killed"));
      const replyId = text.split("\n")[0];
      idsByText.set(replyId, [...(idsByText.get(replyId) ?? []), messageId]);
      done();
    },
  }).on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const delivery = {
    smtp: { url: `smtp://127.0.0.1:${server.server.address().port}` },
    inbound: { secret: "unused" },
  };
  process.env.LINKLIGHT_DELIVERY = JSON.stringify(delivery);
  for (const [index, { id }] of (await people(count)).entries())
    await makeDue(await queue(id, writer, { replyId: `reply-${index}`, text: `reply-${index}` }));

  // How often each was caught between its lease and its outcome. Its lease is then ended, to spare three minutes.
  const caught = new Map();
  async function endLeases() {
    for (const {
      id,
      messageId,
      delivery: { state },
    } of await entriesLike("reply")) {
      if (state !== "sending") continue;
      caught.set(id, (caught.get(id) ?? 0) + 1);
      await makeDue({ messageId, replyId: id });
    }
  }
  const settled = async () => count - (await collections.outbox().count().get()).data().count;
  const seconds = await throughKills("sweepReplies", delivery, count, settled, endLeases);
  server.close();

  const repeats = [...idsByText].filter(([, ids]) => ids.length > 1);
  const wrong = repeats.filter(
    ([id, ids]) => ids.length > 1 + (caught.get(id) ?? 0) || new Set(ids).size > 1,
  );
  judge(
    `${count} replies in ${seconds} s: ${idsByText.size} delivered, ${caught.size} caught by a kill, ${repeats.length} repeated, ${wrong.length} wrongly`,
    idsByText.size === count && wrong.length === 0,
    "all delivered; a repeat only after an unrecorded acceptance, with the same Message-ID",
  );
}
