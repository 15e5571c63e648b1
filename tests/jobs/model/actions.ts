import { randomUUID } from "node:crypto";
import { simpleParser } from "mailparser";
import { importPartSchema } from "../../../functions/src/contract/import";
import { submissionSchema } from "../../../functions/src/contract/submission";
import { eraseMessage } from "../../../functions/src/erasure/messages";
import { eraseSender } from "../../../functions/src/erasure/sender";
import { storeFiles } from "../../../functions/src/files/files";
import { importPart } from "../../../functions/src/imports/import-part";
import { takeImportBack } from "../../../functions/src/imports/imports";
import { receiveMail } from "../../../functions/src/incoming/receive-mail";
import { sendDue, sweep } from "../../../functions/src/jobs/jobs";
import { addNote, changeMessages } from "../../../functions/src/messages/change";
import { correctContact } from "../../../functions/src/messages/corrections";
import { receiveEnquiry } from "../../../functions/src/messages/intake";
import { dismissReply, retryReply, undoReply } from "../../../functions/src/replies/queue";
import { removeMember } from "../../../functions/src/team/removal";
import { requestPasswordReset } from "../../../functions/src/users/password-reset";
import { restoreBackup } from "../../../scripts/backup/restore";
import { writeBackup } from "../../../scripts/backup/write";
import { aDeliveryReport, aMail, anAnswerTo, aPlainReport } from "../../support/a-mail";
import { createAccount, createMember } from "../../support/accounts";
import { anAddress, anEnquiry } from "../../support/an-enquiry";
import { queue } from "../../support/conversation";

/**
 * Every kind of write, with how often it comes. Add each new kind here. An action picks what it acts on and returns
 * the work, or nothing if there is no such thing yet. The work tells the `world` what the product has confirmed.
 */
export const ACTIONS = {
  enquiry: [
    4,
    (world) => {
      const words = world.newWords(world.somePerson());
      const enquiry = submissionSchema.parse(anEnquiry({ email: words.author, description: words.text }));
      const send = async () =>
        world.confirm(words, (await receiveEnquiry(enquiry, anAddress(), [aFile(words)])).id);
      return () => Promise.all([send(), send()]);
    },
  ],

  mail: [
    2,
    (world) => {
      const words = world.newWords(world.somePerson());
      // Only its headers name the second.
      const others = { cc: world.somePerson(), headers: { "Delivered-To": world.somePerson() } };
      const relay = world.dice.chance(0.3) && { from: "leads@directory.example", replyTo: words.author };
      return () => receive(world, words, aMail({ ...mailFields(words), ...others, ...relay }));
    },
  ],

  movedFromJunk: [
    1,
    (world) => {
      const words = world.newWords(world.somePerson());
      return async () => {
        const raw = await aMail(mailFields(words));
        world.confirm(words, (await receiveMail(raw, { folder: "junk" })).id);
        await Promise.all([receiveMail(raw), receiveMail(raw)]);
      };
    },
  ],

  answer: [
    5,
    (world) => {
      const sent = world.someSentReply();
      const author = sent?.to.find((address) => world.people.includes(address));
      if (!author) return undefined;
      const words = world.newWords(author);
      return async () =>
        receive(world, words, anAnswerTo(await simpleParser(sent.source), mailFields(words)));
    },
  ],

  bounce: [
    1,
    (world) => {
      const sent = world.someSentReply();
      const address = sent?.to.find((each) => world.people.includes(each));
      // A report names every recipient, and what comes after an erasure is kept.
      if (!address || world.retired.some((person) => sent.source.includes(person))) return undefined;
      world.bounced.push({ source: sent.source, address });
      return async () => receiveMail(aDeliveryReport(await simpleParser(sent.source), address));
    },
  ],

  unclearReport: [
    1,
    (world) => {
      const sent = world.someSentReply();
      if (!sent) return undefined;
      return async () =>
        receiveMail(await aPlainReport((await simpleParser(sent.source)).messageId, "Noted."));
    },
  ],

  reply: [
    7,
    onMessage((world, id) => {
      const words = world.newWords(null, id);
      const cc = [world.somePerson(), ...(world.dice.chance(0.3) ? ["typo@example.invalid"] : [])];
      return async () => {
        const fileIds = (await storeFiles([aFile(words)], id)).map((file) => file.id);
        world.replies.push({ ...(await queue(id, world.admin, { text: words.text, cc, fileIds })), words });
        world.confirm(words, id);
      };
    }),
  ],

  undo: [
    1,
    onReply((world, reply) => async () => {
      reply.words.mayBeUndone = true;
      await undoReply(reply, world.admin);
      reply.words.isUndone = true;
    }),
  ],
  retry: [2, onReply((_world, reply) => () => retryReply(reply))],
  dismiss: [1, onReply((_world, reply) => () => dismissReply(reply))],

  note: [
    2,
    onMessage((world, id) => {
      const words = world.newWords(null, id);
      return () => addNote(id, world.admin, words.text).then(() => world.confirm(words, id));
    }),
  ],

  correction: [
    2,
    onMessage((world, id) => {
      const phone = `555 01${world.dice.between(10, 99)}`;
      return () => correctContact(id, { phone }, world.admin);
    }),
  ],

  addressCorrection: [
    3,
    onMessage((world, id) => {
      // Of two at once, nobody could say which is the last.
      if (!world.takeTurn(`correct ${id}`)) return undefined;
      const email = world.somePerson();
      world.senders.get(id).push(email);
      return () => correctContact(id, { email }, world.admin).then(() => world.senders.set(id, [email]));
    }),
  ],

  assignment: [
    4,
    onMessage((world, id) => {
      const { id: ownerId } = world.dice.pick(world.members);
      return () => changeMessages({ changeId: randomUUID(), ids: [id] }, { ownerId }, world.admin);
    }),
  ],

  removal: [
    2,
    (world) => {
      if (!world.takeTurn("removal")) return undefined;
      const member = world.members.shift();
      const handTo = world.dice.pick([world.admin, ...world.members, undefined])?.id;
      return async () => {
        world.members.push(await createMember());
        const at = Date.now();
        await removeMember(member.id, handTo, world.admin);
        world.removals.push({ member, at });
      };
    },
  ],

  passwordReset: [
    1,
    (world) => async () => {
      const { email } = await createAccount();
      await requestPasswordReset(email, anAddress());
      world.resets.push(email);
    },
  ],

  move: [
    2,
    onMessage((world, id) => {
      const status = world.dice.pick(["trash", "open", "handled"]);
      return () => changeMessages({ changeId: randomUUID(), ids: [id] }, { status }, world.admin);
    }),
  ],

  erasure: [
    2,
    onMessage((world, id) => {
      const ifStatus = world.dice.pick(["trash", "open", undefined]);
      const erasure = { id, outcome: "unknown" };
      world.erasures.push(erasure);
      return () =>
        eraseMessage(id, world.admin, ifStatus).then(
          () => (erasure.outcome = "done"),
          (error) => Promise.reject(error, (erasure.outcome = "refused")),
        );
    }),
  ],

  senderErasure: [
    1,
    (world) => {
      const address = world.retirePerson();
      return (
        address && (() => eraseSender(address, world.admin).then(() => world.erasedPeople.push(address)))
      );
    },
  ],

  import: [
    2,
    (world) => {
      const words = Object.assign(world.newWords(world.somePerson()), { importId: world.importId });
      const row = {
        row: world.words.length,
        createdAt: "2024-03-05T13:07:09Z",
        email: words.author,
        description: words.text,
      };
      const part = importPartSchema.parse({ fileName: "old.csv", rows: [row] });
      return () => importPart(words.importId, part, world.admin).then(() => world.confirm(words));
    },
  ],

  takeBack: [
    1,
    (world) => {
      const { importId } = world;
      world.takenBack.push(importId);
      return () => takeImportBack(importId, world.admin).then(() => (world.importId = `${importId}-again`));
    },
  ],

  backup: [
    1,
    (world) => {
      const file = world.newFile();
      return () => writeBackup(file, () => {}).then(() => world.backups.push(file));
    },
  ],

  restore: [
    1,
    (world) => {
      const file = world.dice.pick(world.backups);
      return file && (() => restoreBackup(file, false, () => {}));
    },
  ],

  send: [7, () => sendDue],
  sweep: [1, () => sweep],
};

const aFile = ({ text }) => ({
  name: `file-of-${text.slice(1, -1)}.txt`,
  type: "text/plain",
  content: Buffer.from("File"),
});

function mailFields(words) {
  const { name: filename, content } = aFile(words);
  const logo = { filename: "logo.gif", content: "GIF89a", cid: "logo" };
  const html = `<p>${words.text}</p><img src="cid:logo">`;
  return { from: words.author, text: words.text, html, attachments: [{ filename, content }, logo] };
}

/** Twice at once, as when both IMAP and a forwarder bring it. */
async function receive(world, words, composing) {
  const raw = await composing;
  const outcomes = await Promise.all([receiveMail(raw), receiveMail(raw)]);
  world.confirm(words, outcomes.find(({ id }) => id).id);
}

function onMessage(action) {
  return (world) => world.messageIds.length > 0 && action(world, world.dice.pick(world.messageIds.slice(-4)));
}

function onReply(action) {
  return (world) => world.replies.length > 0 && action(world, world.dice.pick(world.replies.slice(-3)));
}
