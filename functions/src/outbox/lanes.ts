import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { delivery } from "../config/delivery";
import { MINUTE, SECOND } from "../contract/limits";
import { consumeQuota } from "../limits/quota";
import { createConnection, type Connection, type Mail } from "../mail/mailer";
import { collections, readEach } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { LEASE } from "./delivery";
import type { Queue } from "./queue";

/** The right to one connection, which one caller in the whole site holds at a time. */
export interface Lane {
  id: string;
  /** What is sent through it, most urgent first. */
  queues: Queue[];
}

/** Microsoft 365 allows three SMTP connections. One is kept from the automatic mails, so that no reply waits for them. */
export const LANES: Lane[] = [
  { id: "smtp-0", queues: ["replies"] },
  { id: "smtp-1", queues: ["replies", "mails"] },
  { id: "smtp-2", queues: ["replies", "mails"] },
  { id: "webhooks-0", queues: ["webhooks"] },
  { id: "webhooks-1", queues: ["webhooks"] },
  { id: "webhooks-2", queues: ["webhooks"] },
];

export const lanesServing = (queue: Queue) => LANES.filter(({ queues }) => queues.includes(queue));

/** The holder of a lane begins no more mails after this long. */
export const MAX_LANE_TIME = 20 * SECOND;

/** How long a mail that a person is waiting on may wait for a lane, or for its turn. */
const INTERACTIVE_WAIT = 3 * SECOND;

const MICROSOFT_HOST = /\.(office365|outlook)\.com$/;
const MICROSOFT_MAILS_PER_MINUTE = 30;

/** Waits until the server's limit has room for a mail. Automatic mails leave a fifth of it to people's. */
async function waitForTurn({ writer }: Mail, isInteractive: boolean) {
  const { smtp } = delivery();
  const isMicrosoft = smtp && MICROSOFT_HOST.test(new URL(smtp.url).hostname);
  const perMinute = smtp?.perMinute ?? (isMicrosoft && MICROSOFT_MAILS_PER_MINUTE);
  if (!perMinute) return;
  const quota = {
    subject: ["smtp"],
    limit: writer || isInteractive ? perMinute : Math.ceil(0.8 * perMinute),
    windowMs: MINUTE,
  };
  for (const deadline = Date.now() + (isInteractive ? INTERACTIVE_WAIT : 90 * SECOND); ;) {
    const { isGranted, waitMs } = await consumeQuota([quota]);
    if (isGranted) return;
    if (Date.now() + waitMs > deadline)
      throw new Error(`The mail server takes only ${perMinute} mails a minute`);
    await pause(waitMs);
  }
}

function leaseLane(lanes: Lane[], lease: string) {
  return retryOnConflict(async (writes) => {
    const stored = await readEach(
      collections.lanes(),
      lanes.map(({ id }) => id),
    );
    const free = stored.find((lane) => !lane.exists || (lane.get("until") as number) <= Date.now());
    if (free) writes.put(free, { lease, until: Date.now() + MAX_LANE_TIME + LEASE });
    return lanes.find(({ id }) => id === free?.id);
  });
}

/** Runs `work` on the first of these lanes that is free. Returns false if none is. */
export async function withLane(
  lanes: Lane[],
  work: (connection: Connection, lane: Lane) => Promise<void>,
  { isInteractive = false } = {},
) {
  const lease = randomUUID();
  const lane = await leaseLane(lanes, lease);
  if (!lane) return false;
  const connection = createConnection();
  const send = (mail: Mail) => waitForTurn(mail, isInteractive).then(() => connection.send(mail));
  try {
    await work({ ...connection, send }, lane);
  } finally {
    await connection.close();
    await retryOnConflict(async (writes) => {
      const stored = await collections.lanes().doc(lane.id).get();
      if (stored.get("lease") === lease) writes.delete(stored);
    });
  }
  return true;
}

/** For what a person is waiting on, which is tried once and never stored: a reset link, an invitation or a test. */
export async function withConnection<Result>(work: (connection: Connection) => Promise<Result>) {
  let result!: Result;
  const keepResult = async (connection: Connection) => void (result = await work(connection));
  const deadline = Date.now() + INTERACTIVE_WAIT;
  while (!(await withLane(lanesServing("replies"), keepResult, { isInteractive: true }))) {
    if (Date.now() > deadline)
      throw new Error("Every connection to the mail server is busy. Try again in a minute");
    await pause(100);
  }
  return result;
}

/** Throws unless someone gets the mail. */
export async function sendNow(mail: Mail) {
  const report = await withConnection(({ send }) => send(mail));
  if (report.reached.length === 0) throw new Error(report.missed[0]?.reason);
  return report;
}
