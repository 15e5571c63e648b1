import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execaNode } from "execa";
import { getFirestore } from "firebase-admin/firestore";
import { simpleParser } from "mailparser";
import { afterAll, beforeAll, expect } from "vitest";
import { sweep } from "../../functions/src/for-scripts";
import { connectToSuite } from "../../scripts/connection/connect";
import { localSettings } from "../../scripts/emulators/environment";
import { suiteLayout, testLayout } from "../../scripts/emulators/layout";
import { LOCAL_MAIL_SECRET } from "../../scripts/project/function-settings";
import { aClient, signedInAs } from "../api/client";
import { anAnswerTo } from "../support/a-mail";
import { anEnquiry } from "../support/an-enquiry";
import { savedMessages, savedPath } from "./saved";

/** What a backup leaves out: the accounts' own records, and the hash key. */
const KEPT = ["keys", "signIns", "secondFactors"];

const countDue = async (db) => (await db.collection("outbox").where("dueAt", "<=", new Date()).get()).size;

/** A notice or reply that is still to be sent changes as soon as the site runs. */
const isPending = ({ state, dueAt }) => dueAt !== null || state === "held";

/** What must be as a release's API gave it. Since 0.3.0 `spamReason` is the true reason, and `emailKey` follows a correction. */
function lastingFields({ spamDetail, updatedAt, revision, noticeDueAt, ...message }, entries, isRestored) {
  const lasting = { ...message, spamReason: spamDetail ?? message.spamReason };
  lasting.emailKey =
    message.corrections?.findLast(({ after }) => after.email)?.after.email ?? message.emailKey;
  const settled = Object.entries(message.notices).filter(([, notice]) => !isPending(notice));
  lasting.notices = Object.fromEntries(settled);
  if (entries.some(({ delivery }) => delivery && isPending(delivery))) {
    const { isUndelivered, ...conversation } = message.conversation;
    return { ...lasting, conversation };
  }
  // The upgrade adds its failed replies and its mails' subjects to a message, which is a write like any other.
  const isRewritten = entries.some(({ kind, delivery }) => kind === "mail" || delivery?.state === "failed");
  const last = entries.find(({ id }) => id === message.conversation?.last?.id);
  if (last?.mail?.quoteStart) {
    const excerpt = last.text.slice(0, last.mail.quoteStart);
    lasting.conversation = { ...message.conversation, last: { ...message.conversation.last, excerpt } };
  }
  const isUntouched = !isRestored && !isRewritten && settled.length === Object.keys(message.notices).length;
  return isUntouched ? { ...lasting, updatedAt, revision, noticeDueAt } : lasting;
}

const lastingEntry = ({ delivery, ...entry }) =>
  delivery && !isPending(delivery) ? { ...entry, delivery } : entry;

/** Runs `linklight start` on a copy of a release's data folder, for the tests of one file. */
export function useRelease(version, savedEntries) {
  const folder = mkdtempSync(join(tmpdir(), "linklight-release-"));
  const layout = suiteLayout("local", testLayout().ports.hosting + 20);
  const { origin } = layout;
  const linklight = (...args) => execaNode(resolve("scripts/linklight.js"), args, { cwd: folder });
  let site;

  beforeAll(async () => {
    cpSync(savedPath(version, "data"), join(folder, ".linklight/local/data"), { recursive: true });
    site = linklight("start", "--port", String(layout.ports.hosting));
    const isReady = new Promise((ready) =>
      site.stdout.on("data", (text) => text.includes("Ready.") && ready()),
    );
    await Promise.race([isReady, site]);
    connectToSuite(layout);
    Object.assign(process.env, localSettings(layout));
  }, 180_000);

  afterAll(async () => {
    site.kill("SIGINT");
    await site;
    rmSync(folder, { recursive: true });
  });

  /** A digest is left out, since the hour decides whether there is one. */
  async function sentMails() {
    const mailFolder = join(folder, ".linklight/local/mail");
    const files = readdirSync(mailFolder).filter((name) => name.endsWith(".eml"));
    const mails = await Promise.all(files.map((name) => simpleParser(readFileSync(join(mailFolder, name)))));
    return mails.filter(({ subject }) => !subject.includes("morning digest"));
  }

  const listMails = async () => (await sentMails()).map(({ to, subject }) => `${to.text}: ${subject}`).sort();

  /** Fields that were added since may be there too. Each one that the release gave must be unchanged. */
  async function expectEveryMessage(client, { isRestored = false } = {}) {
    const saved = savedMessages(version);
    const found = (await client.get("/archive")).data.data;
    expect(found.map(({ id }) => id)).toEqual(saved.map(({ id }) => id));
    for (const [index, message] of saved.entries()) {
      const entries = savedEntries(message.id);
      const conversation = (await client.get(`/messages/${message.id}/conversation`)).data.data;
      expect.soft(found[index]).toMatchObject(lastingFields(message, entries, isRestored));
      expect.soft(conversation, message.description).toMatchObject(entries.map(lastingEntry));
    }
  }

  return {
    origin,
    sentMails,
    expectEveryMessage,
    signIn: (account) => signedInAs(account, { origin }),

    /** The site has sent these and nothing else, however often the sweep runs. */
    async expectSentOnce(mails) {
      await sweep();
      await expect.poll(listMails).toEqual(mails.toSorted());
      await sweep();
      expect(await listMails()).toEqual(mails.toSorted());
    },

    async expectAnswerToJoin(client, mailFile, from, id) {
      const text = `An answer at ${Date.now()}.`;
      const answer = await anAnswerTo(await simpleParser(readFileSync(savedPath(version, mailFile))), {
        from,
        text,
      });
      const headers = { Authorization: `Bearer ${LOCAL_MAIL_SECRET}`, "Content-Type": "message/rfc822" };
      expect((await client.post("/inbound-mail", answer, headers)).data).toEqual({ outcome: "joined", id });
      const conversation = (await client.get(`/messages/${id}/conversation`)).data.data;
      expect(conversation.at(-1)).toMatchObject({ kind: "mail", text });
    },

    async expectEnquiryToArrive(client) {
      const { id } = (await aClient({ origin }).post("/messages", anEnquiry())).data;
      expect((await client.get("/inbox?withRows=true")).data.rows[0]).toMatchObject({ id });
    },

    async expectBackupToRestore(client) {
      const db = getFirestore();
      // A mail that is still being sent would be taken for the restore's.
      await expect.poll(async () => (await db.collection("lanes").get()).size + (await countDue(db))).toBe(0);
      for (const collection of await db.listCollections())
        if (!KEPT.includes(collection.id)) await db.recursiveDelete(collection);
      const sentBefore = await listMails();

      const { stdout } = await linklight("restore", savedPath(version, "backup.jsonl"));
      expect(stdout).toContain(`Restored ${savedMessages(version).length} messages.`);
      await expectEveryMessage(client, { isRestored: true });
      await sweep();
      expect(await listMails()).toEqual(sentBefore);
    },
  };
}
