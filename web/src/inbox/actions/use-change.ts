import { pluralise } from "@contract/figures";
import type { Workflow } from "@contract/message";
import { resolveChanges, type ChangeResult } from "@contract/workflow";
import { useWrites, type Writes } from "~/inbox/data/use-writes";
import { reportFailure, showToast, useToasts } from "~/inbox/toasts/toast";
import type { Change } from "./actions";

/** A whole message, or its row. */
type Changeable = Workflow & { id: string };

interface Step {
  message: Changeable;
  effect: Partial<Workflow>;
}

const subject = (amount: number) => (amount === 1 ? "Message" : pluralise(amount, "message"));

const erasedAmong = (steps: Step[], { revisions }: ChangeResult) =>
  steps.filter(({ message }) => !(message.id in revisions));

const goneText = (amount: number) =>
  `${subject(amount)} ${amount === 1 ? "is" : "are"} gone: someone has erased ${amount === 1 ? "it" : "them"}.`;

function undoToast(steps: Step[], undone: ChangeResult, changed?: ChangeResult) {
  const gone = erasedAmong(steps, undone).length;
  // Where a colleague had made the same change first, there was nothing of ours to take back.
  const untouched = Object.keys(undone.revisions).filter(
    (id) => undone.revisions[id] === changed?.revisions[id],
  );
  const kept = new Set([...undone.kept, ...untouched]).size;
  if (kept > 0) {
    const detail = `Someone has made a later change. ${gone > 0 ? goneText(gone) : ""}`;
    return { text: `${subject(kept)} left as is`, detail };
  }
  if (gone === steps.length) return { text: "Nothing to undo", detail: goneText(gone) };
  return { text: "Undone", detail: gone > 0 ? goneText(gone) : undefined };
}

async function undo(
  writes: Writes,
  changeId: string,
  steps: Step[],
  changed: () => ChangeResult | undefined,
) {
  const reversals = steps.map(({ message, effect }) => {
    const fields = Object.keys(effect) as (keyof Workflow)[];
    return [message.id, Object.fromEntries(fields.map((field) => [field, message[field]]))] as const;
  });
  const waiting = { text: "Undoing..." };
  showToast("success", waiting);
  try {
    const toast = undoToast(steps, await writes.undo(changeId, new Map(reversals)), changed());
    // A later change's Undo is worth more than the word that this one went well.
    if (useToasts.getState().success === waiting || toast.detail) showToast("success", toast);
  } catch (error) {
    showToast("success", undefined);
    reportFailure("Failed to undo.", error);
  }
}

async function change(writes: Writes, messages: Changeable[], { changes, done, attempt }: Change) {
  const [changeId, now] = [crypto.randomUUID(), new Date().toISOString()];
  const steps = messages
    .map((message) => ({ message, effect: resolveChanges(changes, message, now) }))
    .filter(({ effect }) => Object.keys(effect).length > 0);
  if (steps.length === 0) return;

  let result: ChangeResult | undefined;
  const toastFor = (made: Step[]) =>
    done && made.length > 0
      ? {
          text: `${subject(made.length)} ${done}`,
          undo: () => void undo(writes, changeId, made, () => result),
        }
      : undefined;
  const toast = toastFor(steps);
  if (toast) showToast("success", toast);

  let stored = 0;
  try {
    const expected = new Map(steps.map(({ message, effect }) => [message.id, effect]));
    result = await writes.change(changeId, changes, expected, (count) => (stored += count));
    const gone = erasedAmong(steps, result);
    if (gone.length === 0) return;
    if (useToasts.getState().success === toast)
      showToast("success", toastFor(steps.filter((step) => !gone.includes(step))));
    showToast("failure", { text: goneText(gone.length) });
  } catch (error) {
    // What was stored before the failure keeps its Undo.
    if (useToasts.getState().success === toast) showToast("success", toastFor(steps.slice(0, stored)));
    const rest = stored > 0 ? ` ${pluralise(steps.length - stored, "message")} left unchanged.` : "";
    reportFailure(`Failed to ${attempt}.${rest}`, error);
  }
}

/** Returns how to change messages, with the toast and its Undo. */
export function useChange() {
  const writes = useWrites();
  return (messages: Changeable[], chosen: Change) => void change(writes, messages, chosen);
}
