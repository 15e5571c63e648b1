import type { HistoryEntry } from "../../functions/src/contract/history";
import { DAY, HOUR, MINUTE } from "../../functions/src/contract/limits";
import type { StoredMessage, Outcome, Workflow } from "../../functions/src/contract/message";
import { SENDER_ACTOR, type Actor } from "../../functions/src/contract/user";
import type { Random } from "./random";
import { ANSWERS, composeText, NOTES, REASONS_LOST, REPLIES } from "./phrases";

const SENT = { state: "sent", attempts: 1, dueAt: null, detail: null } as const;

/** Our reply, then by turns the customer's answer and ours, and perhaps a note. All of it takes under a week. */
export function sampleHistory(random: Random, message: StoredMessage, by: Actor, exchanges: number) {
  const { email, firstName, lastName, reference } = message;
  const name = `${firstName} ${lastName}`;
  const history: HistoryEntry[] = [];
  let time = Date.parse(message.createdAt);
  const next = () => {
    time += random.scaled(10 * MINUTE, DAY + 6 * HOUR);
    return { id: `sample-${history.length}`, at: new Date(time).toISOString() };
  };

  for (let turn = 0; turn < exchanges; turn++) {
    if (turn % 2 === 0) {
      const text = `Hello ${firstName},\n\n${composeText(random, REPLIES, random.between(1, 2))}`;
      const addressed = { to: email, cc: [], signature: by.name, files: [] };
      const { id, at } = next();
      history.push({ id, at, ...addressed, kind: "reply", by, text, delivery: { ...SENT, changedAt: at } });
      continue;
    }
    history.push({
      ...next(),
      kind: "mail",
      by: { ...SENDER_ACTOR, name },
      text: composeText(random, ANSWERS, random.between(1, 2)),
      files: [],
      mail: {
        from: { name, address: email },
        author: null,
        others: [],
        subject: `Re: Your enquiry (${reference})`,
        mailId: null,
        digest: `${reference}-${turn}`,
        origin: "person",
        isVerified: true,
        quoteStart: null,
        innerQuotes: [],
        ownWordsEnd: null,
        problem: null,
      },
    });
  }
  if (exchanges > 0 && random.chance(0.2))
    history.push({ ...next(), kind: "note", by, text: composeText(random, NOTES) });
  return history;
}

function sampleOutcome(random: Random, wasReplied: boolean, currency: string): Outcome | null {
  if (!wasReplied) return random.chance(0.3) ? { kind: "not-a-lead" } : null;
  if (random.chance(0.3)) return { kind: "won", value: 100 * random.scaled(8, 240), currency };
  return random.chance(0.5) ? { kind: "lost", reason: random.favor(REASONS_LOST) } : null;
}

export function handledWorkflow(random: Random, message: StoredMessage, currency: string): Partial<Workflow> {
  const handledAt = new Date(
    Date.parse(message.lastActivityAt) + random.scaled(MINUTE, 3 * DAY),
  ).toISOString();
  const outcome = sampleOutcome(random, message.conversation.firstRepliedAt !== null, currency);
  return { status: "handled", isRead: true, handledAt, outcome };
}
