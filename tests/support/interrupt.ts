import { AsyncLocalStorage } from "node:async_hooks";
import { BulkWriter, WriteBatch } from "firebase-admin/firestore";

// Steps into a piece of work just before one of its writes. The writes themselves go to the emulator as ever.

const watchers = new AsyncLocalStorage();
const underWay = new Set();

const { commit } = WriteBatch.prototype;
WriteBatch.prototype.commit = async function () {
  await watchers.getStore()?.();
  const committing = commit.call(this);
  underWay.add(committing);
  return committing.finally(() => underWay.delete(committing));
};

const { close } = BulkWriter.prototype;
BulkWriter.prototype.close = async function () {
  await close.call(this);
  await watchers.getStore()?.();
};

/** Runs `work`, and lets `other` run to its end before the commit of that number. Says whether it came to that. */
export async function interleave(work, number, other) {
  let [count, meanwhile] = [0, undefined];
  const step = () => ++count >= number && (meanwhile ??= watchers.exit(other));
  const [outcome] = await Promise.allSettled([watchers.run(step, work)]);
  return { ...outcome, wasInterrupted: meanwhile !== undefined };
}

/** Stops `work` for good before the commit of that number, as a killed process stops: no `finally` runs. */
export async function killAt(number, work) {
  let kill;
  const killed = new Promise((resolve) => (kill = resolve));
  const outcome = await Promise.race([interleave(work, number, () => new Promise(() => kill())), killed]);
  await Promise.allSettled(underWay);
  return outcome ?? { status: "killed" };
}
