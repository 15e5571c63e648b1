import type { HistoryEntry } from "../../functions/src/contract/history";
import { DAY, HOUR, MINUTE } from "../../functions/src/contract/limits";
import type { StoredMessage, Outcome, Workflow } from "../../functions/src/contract/message";
import { SENDER_ACTOR, type Actor } from "../../functions/src/contract/user";
import type { Dice } from "./dice";
import { ANSWERS, NOTES, REASONS_LOST, REPLIES } from "./phrases";
import { write } from "./words";

const SENT = { state: "sent", attempts: 1, dueAt: null, detail: null } as const;

/** Our reply, then by turns the customer's answer and ours, and perhaps a note. All of it takes under a week. */
export function sampleHistory(dice: Dice, message: StoredMessage, by: Actor, exchanges: number) {
  const { email, firstName, lastName, reference } = message;
  const name = `${firstName} ${lastName}`;
  const history: HistoryEntry[] = [];
  let time = Date.parse(message.createdAt);
  const next = () => {
    time += dice.scaled(10 * MINUTE, DAY + 6 * HOUR);
    return { id: `sample-${history.length}`, at: new Date(time).toISOString() };
  };

  for (let turn = 0; turn < exchanges; turn++) {
    if (turn % 2 === 0) {
      const text = `Hello ${firstName},\n\n${write(dice, REPLIES, dice.between(1, 2))}`;
      const addressed = { to: email, cc: [], signature: by.name, files: [] };
      const { id, at } = next();
      history.push({ id, at, ...addressed, kind: "reply", by, text, delivery: { ...SENT, changedAt: at } });
      continue;
    }
    history.push({
      ...next(),
      kind: "mail",
      by: { ...SENDER_ACTOR, name },
      text: write(dice, ANSWERS, dice.between(1, 2)),
      files: [],
      mail: {
        from: { name, address: email },
        others: [],
        subject: `Re: Your enquiry (${reference})`,
        mailId: null,
        digest: `${reference}-${turn}`,
        origin: "person",
        isVerified: true,
        quoteStart: null,
        problem: null,
      },
    });
  }
  if (exchanges > 0 && dice.chance(0.2))
    history.push({ ...next(), kind: "note", by, text: write(dice, NOTES) });
  return history;
}

function sampleOutcome(dice: Dice, wasReplied: boolean, currency: string): Outcome | null {
  if (!wasReplied) return dice.chance(0.3) ? { kind: "not-a-lead" } : null;
  if (dice.chance(0.3)) return { kind: "won", value: 100 * dice.scaled(8, 240), currency };
  return dice.chance(0.5) ? { kind: "lost", reason: dice.favor(REASONS_LOST) } : null;
}

export function asHandled(dice: Dice, message: StoredMessage, currency: string): Partial<Workflow> {
  const handledAt = new Date(Date.parse(message.lastActivityAt) + dice.scaled(MINUTE, 3 * DAY)).toISOString();
  const outcome = sampleOutcome(dice, message.conversation.firstRepliedAt !== null, currency);
  return { status: "handled", isRead: true, handledAt, outcome };
}
