import { HOUR } from "../contract/limits";
import { collections } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { retryOnConflict } from "../store/optimistic";

/** Firebase's own limit, which the emulator does not keep. */
const LINK_LIFETIME = HOUR;

const MAX_RESET_LINKS = 20;

interface PasswordRecord {
  /** Counts the new passwords. Whatever was tied to an earlier number has ended: links, known devices and locks. */
  generation: number;
  links: { hash: string; generation: number; issuedAt: number }[];
}

async function readRecord(email: string) {
  const stored = await collections
    .passwords()
    .doc(await keyedHash("password", email.toLowerCase()))
    .get();
  return { stored, record: { generation: 0, links: [], ...stored.data() } as PasswordRecord };
}

const revise = (email: string, change: (record: PasswordRecord) => Partial<PasswordRecord>) =>
  retryOnConflict(async (writes) => {
    const { stored, record } = await readRecord(email);
    writes.put(stored, change(record));
  });

export const passwordGeneration = async (email: string) => (await readRecord(email)).record.generation;

export const noteNewPassword = (email: string) =>
  revise(email, ({ generation }) => ({ generation: generation + 1 }));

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
