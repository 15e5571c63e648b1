import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { aMail } from "../support/a-mail";
import { judge } from "./measure";
import { openDatabase, startWorker } from "./sides";

const KILLS = 3;
const TIMEOUT_MS = 10 * 60_000;

const JOBS = "functions/src/jobs/jobs.ts";
const CONVERSATION = "tests/support/conversation.ts";

/** Version 0.2.0 has a sending loop for replies alone. */
const sendingJob = ({ checkout }) =>
  existsSync(join(checkout, "functions/src/outbox"))
    ? [JOBS, "sendDue"]
    : ["functions/src/replies/deliver.ts", "sweepReplies"];

/**
 * Two workers run `job` until `progress` reaches `total`. At each quarter both are killed, and two more start.
 * Resolves to the milliseconds that they worked.
 */
async function runThroughKills(side, env, job, { total, progress, afterKill }) {
  let elapsed = 0;
  for (let stage = 1; stage <= KILLS + 1; stage++) {
    const workers = await Promise.all([startWorker(side, env), startWorker(side, env)]);
    await Promise.all(workers.map(({ call }) => call(job[0])));
    const start = Date.now();
    const failed = Promise.race(
      workers.map(async ({ call }) => {
        for (;;) await call(...job).then(() => pause(100));
      }),
    );
    failed.catch(() => {});
    while ((await progress()) < (total * stage) / (KILLS + 1) && elapsed + Date.now() < start + TIMEOUT_MS)
      await Promise.race([pause(100), failed]);
    elapsed += Date.now() - start;
    await Promise.all(workers.map(({ kill }) => kill()));
    await afterKill?.();
  }
  return elapsed;
}

const readEntries = async (db, kind) =>
  (await db.collectionGroup("history").get()).docs
    .map((entry) => ({ ...entry.data(), id: entry.id, messageId: entry.ref.parent.parent.id }))
    .filter((entry) => entry.kind === kind);

function storePeople({ call }, length) {
  const people = Array.from({ length }, (_, index) => ({ email: `person${index}@example.com` }));
  return call("tests/support/store.ts", "storeMessages", ...people);
}

export async function measureFetching(side, count, { urlOf, asOwner }) {
  const [db, folder] = [openDatabase(side), side.projectId];
  const env = { LINKLIGHT_DELIVERY: JSON.stringify({ imap: { url: urlOf(folder) } }) };
  const worker = await startWorker(side, env);
  const messages = await storePeople(worker, 100);
  const file = randomBytes(1_000_000);
  // Every fourth is a new enquiry, and every tenth has a file.
  const answered = (index) => (index % 4 === 3 ? undefined : messages[index % 97]);
  await asOwner((owner) => owner.mailboxCreate(folder));
  await worker.call(JOBS, "fetchMail");
  await asOwner(async (owner) => {
    for (let index = 0; index < count; index++) {
      const message = answered(index);
      const mail = aMail({
        from: message?.email ?? `new${index}@example.com`,
        references: message && `<ll.${message.id}.${message.threadKey}@linklight.example>`,
        text: String(index),
        attachments: index % 10 === 0 ? [{ filename: "plan.bin", content: file }] : [],
      });
      await owner.append(folder, await mail);
    }
  });

  const progress = async () => (await db.collection("mailboxes").get()).docs[0].get("cursor.lastUid");
  const elapsed = await runThroughKills(side, env, [JOBS, "fetchMail"], { total: count, progress });

  const { docs } = await db.collection("messages").where("cameBy", "==", "mail").get();
  const enquiries = docs.map((enquiry) => ({
    text: enquiry.get("description"),
    files: enquiry.get("files") ?? [],
  }));
  const stored = [...(await readEntries(db, "mail")), ...enquiries];
  const right = new Set();
  for (const { text, files, messageId } of stored) {
    const hasItsFile =
      Number(text) % 10 === 0
        ? files.length === 1 && file.equals(await worker.call(CONVERSATION, "bytesOf", files[0]))
        : files.length === 0;
    if (hasItsFile && messageId === answered(Number(text))?.id) right.add(text);
  }
  await worker.kill();
  judge(
    `${side.checkout}: of ${count} mails ${stored.length} stored, ${right.size} with the right message and file`,
    stored.length === count && right.size === count,
    "each exactly once",
  );
  return { [`${count} mails, ms`]: elapsed };
}

export async function measureSending(side, count) {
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
  const [db, env] = [openDatabase(side), { LINKLIGHT_DELIVERY: JSON.stringify(delivery) }];
  const worker = await startWorker(side, env);
  const writer = await worker.call("tests/support/accounts.ts", "createAdmin");
  const makeDue = (item) => worker.call(CONVERSATION, "makeDue", item);
  const queue = ({ id }, index) =>
    worker.call(CONVERSATION, "queue", id, writer, { replyId: `reply-${index}`, text: `reply-${index}` });
  await Promise.all(
    (await storePeople(worker, count)).map((message, index) => queue(message, index).then(makeDue)),
  );

  // How often each was caught between its lease and its outcome. The leases are then ended, to spare the wait.
  const caught = new Map();
  async function afterKill() {
    await db.recursiveDelete(db.collection("lanes"));
    for (const { id, messageId, delivery } of await readEntries(db, "reply")) {
      if (delivery.state !== "sending") continue;
      caught.set(id, (caught.get(id) ?? 0) + 1);
      await makeDue({ messageId, replyId: id });
    }
  }
  const progress = async () => count - (await db.collection("outbox").count().get()).data().count;
  const elapsed = await runThroughKills(side, env, sendingJob(side), { total: count, progress, afterKill });
  await worker.kill();
  server.close();

  const repeats = [...idsByText].filter(([, ids]) => ids.length > 1);
  const wrong = repeats.filter(
    ([id, ids]) => ids.length > 1 + (caught.get(id) ?? 0) || new Set(ids).size > 1,
  );
  judge(
    `${side.checkout}: of ${count} replies ${idsByText.size} delivered, ${caught.size} caught by a kill, ${repeats.length} repeated, ${wrong.length} wrongly`,
    idsByText.size === count && wrong.length === 0,
    "all delivered; a repeat only after an unrecorded acceptance, with the same Message-ID",
  );
  return { [`${count} replies, ms`]: elapsed };
}
