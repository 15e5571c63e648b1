import { Webhook } from "standardwebhooks";
import { SECOND } from "../contract/durations";
import type { Message } from "../contract/message";
import { inboxLink } from "./mails";

/** Signed to the Standard Webhooks specification. The id stays the same across retries. */
export async function postWebhook({ url, secret }: { url: string; secret: string }, message: Message) {
  const { id, reference, firstName, lastName, company, email, phone, topic, description, source, createdAt } =
    message;
  const body = JSON.stringify({
    type: "message.received",
    timestamp: createdAt,
    data: {
      id,
      reference,
      firstName,
      lastName,
      company,
      email,
      phone,
      topic,
      description,
      source,
      link: inboxLink(id),
    },
  });
  const webhookId = `msg_${id}`;
  const now = new Date();
  const response = await fetch(url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "webhook-id": webhookId,
      "webhook-timestamp": String(Math.floor(now.getTime() / SECOND)),
      "webhook-signature": new Webhook(secret).sign(webhookId, now, body),
    },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(15 * SECOND),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The webhook answered ${response.status}`);
}
