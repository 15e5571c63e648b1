import { getFirestore } from "firebase-admin/firestore";
import { DAY, HOUR, MINUTE } from "../../functions/src/contract/durations";
import type { Message } from "../../functions/src/contract/message";
import { countMessages, createMessage, newMessage } from "../../functions/src/for-scripts";
import { COMPANIES, ENQUIRIES, FIRST_NAMES, LAST_NAMES } from "./enquiries";

const WRITTEN_AT_ONCE = 500;
const ALWAYS_OPEN = 12;

// The lists' lengths share no factor, so stepping through all of them together gives thousands of senders.
const nth = <Item>(items: Item[], index: number) => items[index % items.length]!;

const ascii = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[^a-z]/gi, "")
    .toLowerCase();

/** The first dozen spread over a week; after them come about 200 a week, unevenly. */
function ageOf(index: number) {
  if (index < ALWAYS_OPEN) return 4 * MINUTE + index ** 2.2 * 55 * MINUTE;
  return 8 * DAY + (index - ALWAYS_OPEN) * 50 * MINUTE + (1 + Math.sin(index / 97)) * DAY;
}

function workflowOf(index: number, receivedAt: number, ownerId: string | null): Partial<Message> {
  if (index < ALWAYS_OPEN) {
    const followUpOn = new Date(Date.now() + (7 - index) * DAY).toISOString().slice(0, 10);
    return { isRead: index > 4 || index === 3, ...(index % 3 === 0 && index > 0 && { ownerId, followUpOn }) };
  }
  if (index % 40 === 0) return { status: "spam", spamReason: "flood" };
  if (index % 7 === 0) return { isRead: index % 2 === 0 };
  const handledAt = new Date(receivedAt + (0.5 + ((index * 7) % 31) ** 2 / 10) * HOUR).toISOString();
  return { status: "handled", isRead: true, ownerId, handledAt };
}

export function sampleMessage(index: number, ownerId: string | null): Message {
  const [firstName, lastName, company] = [
    nth(FIRST_NAMES, index),
    nth(LAST_NAMES, index),
    nth(COMPANIES, index),
  ];
  // Later ones favor the first topics, as real demand would.
  const { topic, page, text } = nth(
    ENQUIRIES,
    index < ALWAYS_OPEN ? index : Math.floor(((index * 37) % 101) ** 2 / 850),
  );
  const receivedAt = Math.round(Date.now() - ageOf(index));
  const enquiry = {
    firstName,
    lastName,
    company,
    email: `${ascii(firstName)}.${ascii(lastName)}@${ascii(company.split(" ")[0] ?? "")}.example`,
    phone: index % 3 === 0 ? `+1 202 555 01${String(index % 100).padStart(2, "0")}` : null,
    topic,
    description: text,
  };
  const message = newMessage(enquiry, { page, referrer: null, utm: {} }, new Date(receivedAt));
  return { ...message, ...workflowOf(index, receivedAt, ownerId) };
}

/** Carries on into the past from those already stored, and queues no notices. */
export async function seedMessages(
  count: number,
  ownerId: string | null,
  onWritten?: (count: number) => void,
) {
  if (!process.env.FIRESTORE_EMULATOR_HOST) throw new Error("Sample data is for the emulators only");
  const existing = await countMessages();
  const end = existing + count;
  for (let first = existing; first < end; first += WRITTEN_AT_ONCE) {
    const batch = getFirestore().batch();
    const last = Math.min(first + WRITTEN_AT_ONCE, end);
    for (let index = first; index < last; index++) createMessage(batch, sampleMessage(index, ownerId));
    await batch.commit();
    onWritten?.(last - first);
  }
}
