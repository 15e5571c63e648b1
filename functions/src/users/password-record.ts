import { setTimeout as pause } from "node:timers/promises";
import { HOUR, SECOND } from "../contract/limits";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { retryOnConflict } from "../store/optimistic";

/** Firebase's own limit, which the emulator does not keep. */
const LINK_LIFETIME = HOUR;

const MAX_RESET_LINKS = 20;

/** How long a lock outlasts a holder that has died. */
const LOCK_TIME = 10 * SECOND;

interface PasswordRecord {
  /** Counts the new passwords. Whatever was tied to an earlier number has ended: links, known devices and locks. */
  generation: number;
  links: { hash: string; generation: number; issuedAt: number }[];
  /** Why the last link that was asked for has not been mailed. */
  linkFailure: string | null;
  lockedUntil: number;
}

const NO_RECORD: PasswordRecord = { generation: 0, links: [], linkFailure: null, lockedUntil: 0 };

async function readRecord(email: string) {
  const stored = await collections
    .passwords()
    .doc(await keyedHash("password", email.toLowerCase()))
    .get();
  return { stored, record: { ...NO_RECORD, ...stored.data() } };
}

const revise = (email: string, change: (record: PasswordRecord) => Partial<PasswordRecord>) =>
  retryOnConflict(async (writes) => {
    const { stored, record } = await readRecord(email);
    writes.put(stored, change(record));
  });

export const passwordGeneration = async (email: string) => (await readRecord(email)).record.generation;

export const noteNewPassword = (email: string) =>
  revise(email, ({ generation }) => ({ generation: generation + 1, linkFailure: null }));

export const readLinkFailure = async (email: string) => (await readRecord(email)).record.linkFailure;

export const noteLinkFailure = (email: string, linkFailure: string | null) =>
  revise(email, () => ({ linkFailure }));

export async function noteLink(email: string, code: string) {
  const hash = await keyedHash("link", code);
  await revise(email, ({ generation, links }) => ({
    links: [...links, { hash, generation, issuedAt: Date.now() }].slice(-MAX_RESET_LINKS),
  }));
}

/** A link that Firebase mailed itself is unknown here, and left to Firebase to judge. */
export async function isLinkDead(email: string, code: string) {
  const [{ record }, hash] = await Promise.all([readRecord(email), keyedHash("link", code)]);
  const link = record.links.find((each) => each.hash === hash);
  return Boolean(link && (link.generation < record.generation || link.issuedAt < Date.now() - LINK_LIFETIME));
}

const takeLock = (email: string) =>
  retryOnConflict(async (writes) => {
    const { stored, record } = await readRecord(email);
    const isFree = record.lockedUntil <= Date.now();
    if (isFree) writes.put(stored, { lockedUntil: Date.now() + LOCK_TIME });
    return isFree;
  });

/** Runs `work` for one caller at a time. */
export async function withPasswordLock<Result>(email: string, work: () => Promise<Result>) {
  while (!(await takeLock(email))) await pause(100);
  return work().finally(() => revise(email, () => ({ lockedUntil: Date.now() })));
}

export const wasLockedSince = async (email: string, time: number) =>
  (await readRecord(email)).record.lockedUntil >= time;
