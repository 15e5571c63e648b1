import type { Message, Workflow } from "@contract/message";
import { effectOf } from "@contract/workflow";
import { useWrites, type Writes } from "~/inbox/data/use-writes";
import { reportFailure, showToast, useToasts } from "~/inbox/toasts/toast";
import { counted } from "~/inbox/wording/words";
import type { Change } from "./actions";

interface Step {
  message: Message;
  effect: Partial<Workflow>;
}

const subject = (amount: number) => (amount === 1 ? "Message" : counted(amount, "message"));

async function undo(writes: Writes, changeId: string, steps: Step[]) {
  const reversals = steps.map(({ message, effect }) => {
    const fields = Object.keys(effect) as (keyof Workflow)[];
    return [message.id, Object.fromEntries(fields.map((field) => [field, message[field]]))] as const;
  });
  showToast("success", { text: "Undone" });
  try {
    const kept = await writes.undo(changeId, new Map(reversals));
    if (kept.length > 0) {
      showToast("success", {
        text: `${subject(kept.length)} left as is`,
        detail: "Someone has made a later change.",
      });
    }
  } catch (error) {
    showToast("success", undefined);
    reportFailure("Failed to undo.", error);
  }
}

async function change(writes: Writes, messages: Message[], { changes, done, attempt }: Change) {
  const [changeId, now] = [crypto.randomUUID(), new Date().toISOString()];
  const steps = messages
    .map((message) => ({ message, effect: effectOf(changes, message, now) }))
    .filter(({ effect }) => Object.keys(effect).length > 0);
  if (steps.length === 0) return;

  const toastFor = (made: Step[]) =>
    done && made.length > 0
      ? { text: `${subject(made.length)} ${done}`, undo: () => void undo(writes, changeId, made) }
      : undefined;
  const toast = toastFor(steps);
  if (toast) showToast("success", toast);

  let stored = 0;
  try {
    const expected = new Map(steps.map(({ message, effect }) => [message.id, effect]));
    await writes.change(changeId, changes, expected, (count) => (stored += count));
  } catch (error) {
    // What was stored before the failure keeps its Undo.
    if (useToasts.getState().success === toast) showToast("success", toastFor(steps.slice(0, stored)));
    const rest = stored > 0 ? ` ${counted(steps.length - stored, "message")} left unchanged.` : "";
    reportFailure(`Failed to ${attempt}.${rest}`, error);
  }
}

/** Returns how to change messages, with the toast and its Undo. */
export function useChange() {
  const writes = useWrites();
  return (messages: Message[], chosen: Change) => void change(writes, messages, chosen);
}
