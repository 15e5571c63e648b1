import { setTimeout as pause } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { DocumentSnapshot, Timestamp } from "firebase-admin/firestore";
import * as logger from "firebase-functions/logger";
import type { Delivery } from "../contract/delivery";
import { MINUTE } from "../contract/limits";
import { queries } from "../contract/queries";
import { errorMessage } from "../errors/http-error";
import type { Connection } from "../mail/mailer";
import { toQuery } from "../store/collections";
import { ignoreLostRace, retryOnConflict, type Writes } from "../store/optimistic";
import { isDue, LEASE, sending, settled, type Result } from "./delivery";
import { LANES, lanesServing, MAX_LANE_TIME, withLane, type Lane } from "./lanes";
import { outboxDocument, toOutboxItem, type Job, type Queue } from "./queue";

/** A job, with its delivery as just read. */
export interface Task {
  delivery: Delivery;
  /** Must land only if the delivery has not changed since it was read. */
  save(writes: Writes, next: Delivery): void;
  send(connection: Connection): Promise<Result>;
  /** Fits an attempt's result to what has happened while it ran. */
  reconcile?(result: Result): Result;
}

/** Reads what a job is about. Gives nothing if that is gone. */
export type OpenTask = (job: Job) => Promise<Task | undefined>;

/** The task of a job that was added with `enqueue`. */
export async function openQueued(job: Job, send: Task["send"]): Promise<Task | undefined> {
  const item = await outboxDocument(job).get();
  function save(writes: Writes, delivery: Delivery) {
    if (delivery.dueAt) writes.put(item, { ...toOutboxItem(job, delivery), delivery });
    else writes.delete(item);
  }
  return item.exists ? { delivery: item.get("delivery") as Delivery, save, send } : undefined;
}

/** Leases a job and sends it. Of any number of callers at once, one gets the lease, and a function that records the result. */
async function attempt(item: DocumentSnapshot, open: OpenTask, connection: Connection) {
  const job = item.get("job") as Job;
  const { task, leased } = await retryOnConflict(async (writes) => {
    const task = await open(job);
    const leased = task && isDue(task.delivery) ? sending(task.delivery) : undefined;
    if (leased) task?.save(writes, leased);
    return { task, leased };
  });
  if (!task || !leased) {
    // Usually another caller has the lease and has changed the item, and this does nothing.
    const [dueAt, unchanged] = [task?.delivery.dueAt, { lastUpdateTime: item.updateTime }];
    const mending = dueAt
      ? item.ref.update({ dueAt: new Date(dueAt) }, unchanged)
      : item.ref.delete(unchanged);
    return void (await mending.catch(ignoreLostRace));
  }

  const result = await task
    .send(connection)
    .catch((error: Error): Result => ({ state: "failed", detail: errorMessage(error) }));
  // The detail can quote an address, so it stays out of the log.
  const log = result.state === "failed" ? logger.warn : logger.info;
  log("Delivery attempted", { id: item.id, kind: job.kind, attempt: leased.attempts, state: result.state });

  return () =>
    retryOnConflict(async (writes) => {
      const current = await open(job);
      if (current && current.delivery.lease === leased.lease)
        current.save(writes, settled(current.delivery, current.reconcile?.(result) ?? result));
    });
}

/** A job that cannot even be read goes to the back, or it would hold up its queue for good. */
async function postpone(item: DocumentSnapshot, { stack }: Error): Promise<undefined> {
  logger.error("A job in the outbox could not be attempted", { id: item.id, stack });
  await item.ref
    .update({ dueAt: new Date(Date.now() + LEASE), isQueued: false }, { lastUpdateTime: item.updateTime })
    .catch(ignoreLostRace);
}

/** A few, so that a reply that falls due meanwhile is soon next. */
async function findDue(queues: Queue[], limit = 12) {
  for (const queue of queues) {
    const { docs } = await toQuery(queries.outboxDueBy(new Date(), queue)).limit(limit).get();
    if (docs.length > 0) return docs;
  }
  return [];
}

/** The due jobs that fall to a lane, so that two seldom reach for the same one. With none of its own, it helps out. */
function pickShare(due: DocumentSnapshot[], lane: Lane) {
  const own = due.filter((item) => {
    const peers = lanesServing(item.get("queue") as Queue);
    return peers[crc32(item.id) % peers.length] === lane;
  });
  return own.length > 0 ? own : due;
}

/** Sends what is due through one connection, until the lane's time is up. */
async function sendThrough(connection: Connection, lane: Lane, open: OpenTask) {
  const end = Date.now() + MAX_LANE_TIME;
  let share: DocumentSnapshot[] = [];

  async function sendNext(): Promise<void> {
    if (Date.now() > end) return;
    if (share.length === 0) share = pickShare(await findDue(lane.queues), lane);
    const item = share.shift();
    if (!item) return;
    const giveUp = (error: Error) => postpone(item, error);
    const record = await attempt(item, open, connection).catch(giveUp);
    if (!record) {
      // Another lane is at these jobs.
      share = [];
      return sendNext();
    }
    // A result is recorded while the next job is leased, so that the connection waits less. Both end before the lane.
    const steps = [record().catch(giveUp), sendNext()];
    await Promise.allSettled(steps);
    await Promise.all(steps);
  }
  await sendNext();
}

/** No lane is taken after this long, so that the last one ends within a function's nine minutes. */
const TIME_PER_RUN = 4 * MINUTE;

/** Sends through one of these lanes until nothing is due. If all are busy, their holders send it instead. */
async function drain(lanes: Lane[], open: OpenTask) {
  const deadline = Date.now() + TIME_PER_RUN;
  let queues: Queue[] = [];

  function work(connection: Connection, lane: Lane) {
    ({ queues } = lane);
    return sendThrough(connection, lane, open);
  }

  while (await withLane(lanes, work)) {
    // It looks again once the lane is free, for a job whose trigger came while it was not.
    if (Date.now() > deadline || (await findDue(queues, 1)).length === 0) return;
  }
}

/** Sends all that is due: retries, leases that ran out, and jobs whose trigger never fired. */
export async function drainOutbox(open: OpenTask) {
  const queues = [...new Set(LANES.flatMap((lane) => lane.queues))];
  const due = (await Promise.all(queues.map((queue) => findDue([queue], 1)))).flat();
  const needed = new Set(due.flatMap((item) => lanesServing(item.get("queue") as Queue)));
  await Promise.all([...needed].map((lane) => drain([lane], open)));
}

/** The wait for Undo is here and not in the browser, so that closing the tab loses nothing. */
export async function sendWhenDue(item: DocumentSnapshot, open: OpenTask) {
  const dueAt = (item.get("dueAt") as Timestamp).toMillis();
  // A timer can fire a moment early.
  while (Date.now() < dueAt) await pause(dueAt - Date.now());
  await drain(lanesServing(item.get("queue") as Queue), open);
}
