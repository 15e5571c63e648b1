import { setTimeout as pause } from "node:timers/promises";

const SENDERS = 50;
const MAX_ATTEMPTS = 200;

/** Each `sender` number is a network of its own. Resolves to the message's id. */
export async function post(origin, enquiry, sender) {
  const response = await fetch(`${origin}/api/v1/messages`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Forwarded-For": `2001:db8:${sender.toString(16)}::1` },
    body: JSON.stringify(enquiry),
    signal: AbortSignal.timeout(30_000),
  });
  if (response.status !== 201) throw new Error(`Answered ${response.status}: ${await response.text()}`);
  return (await response.json()).data.id;
}

export async function postUntilStored(origin, enquiry, sender, onRetry) {
  for (let attempt = 1; attempt < MAX_ATTEMPTS; attempt++) {
    const id = await post(origin, enquiry, sender).catch(() => undefined);
    if (id) return id;
    onRetry();
    await pause(250);
  }
  return post(origin, enquiry, sender);
}

/** Calls `send` with every index below `count`, fifty at a time. */
export function fromManySenders(count, send) {
  let next = 0;
  const work = async () => {
    while (next < count) await send(next++);
  };
  return Promise.all(Array.from({ length: SENDERS }, work));
}
