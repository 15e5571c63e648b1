import type { Message } from "@contract/message";
import { effectOf } from "@contract/workflow";
import { api } from "~/api/client";
import type { MessageCache } from "~/inbox/data/message-cache";
import { counted } from "~/inbox/parts/words";
import type { Change } from "./actions";
import { sendChange } from "./send-change";
import { reportFailure, success } from "./toast";

interface Step {
  message: Message;
  effect: Partial<Message>;
}

const subject = (amount: number) => (amount === 1 ? "Message" : counted(amount, "message"));

async function undo(cache: MessageCache, changeId: string, steps: Step[]) {
  const reversals = steps.map(({ message, effect }) => {
    const fields = Object.keys(effect) as (keyof Message)[];
    return [message.id, Object.fromEntries(fields.map((field) => [field, message[field]]))] as const;
  });
  success.set({ text: "Undone" });
  try {
    const kept = await sendChange(cache, new Map(reversals), (ids) =>
      api("POST /messages/undo", { body: { changeId, ids } }),
    );
    if (kept.length > 0) {
      success.set({ text: `${subject(kept.length)} left as is`, detail: "Someone has made a later change." });
    }
  } catch (error) {
    success.set(undefined);
    reportFailure("Failed to undo.", error);
  }
}

export async function changeMessages(
  cache: MessageCache,
  messages: Message[],
  { changes, done, attempt }: Change,
) {
  const [changeId, now] = [crypto.randomUUID(), new Date().toISOString()];
  const steps = messages
    .map((message) => ({ message, effect: effectOf(changes, message, now) }))
    .filter(({ effect }) => Object.keys(effect).length > 0);
  if (steps.length === 0) return;

  const toastFor = (made: Step[]) =>
    done && made.length > 0
      ? { text: `${subject(made.length)} ${done}`, undo: () => void undo(cache, changeId, made) }
      : undefined;
  const toast = toastFor(steps);
  if (toast) success.set(toast);

  let stored = 0;
  try {
    const expected = new Map(steps.map(({ message, effect }) => [message.id, effect]));
    await sendChange(cache, expected, async (ids) => {
      const answer = await api("PATCH /messages", { body: { changeId, ids, changes } });
      stored += ids.length;
      return answer;
    });
  } catch (error) {
    // What was stored before the failure keeps its Undo.
    if (success.get() === toast) success.set(toastFor(steps.slice(0, stored)));
    const rest = stored > 0 ? ` ${counted(steps.length - stored, "message")} left unchanged.` : "";
    reportFailure(`Failed to ${attempt}.${rest}`, error);
  }
}
