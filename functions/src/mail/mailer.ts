import { createTransport } from "nodemailer";
import { config, delivery } from "../config/config";
import { SECOND } from "../contract/durations";

/** Plain text only, so that a visitor's words cannot become markup. */
export interface Mail {
  to: string[];
  subject: string;
  text: string;
  replyTo?: { name: string; address: string };
  /** Makes the Message-ID. It stays the same across retries, so that a mail program can drop a repeat. */
  key?: string;
}

/** For the whole delivery, which a server that trickles could stretch without end. Hosting waits 60 seconds. */
const DEADLINE = 45 * SECOND;

/** Port 587, which is also the default, is for signed-in senders. Without this, a stripped STARTTLS would go unnoticed. */
const needsTls = ({ protocol, port }: URL) => protocol === "smtp:" && ["", "587"].includes(port);

export function transportOptions(url: string) {
  return {
    url,
    // In Cloud Functions it would greet as [127.0.0.1], which some relays refuse.
    name: new URL(config().LINKLIGHT_SITE_URL).hostname,
    requireTLS: needsTls(new URL(url)),
    connectionTimeout: 8 * SECOND,
    greetingTimeout: 8 * SECOND,
    socketTimeout: 20 * SECOND,
  };
}

export async function sendMail({ to, key, ...mail }: Mail, deadlineMs = DEADLINE) {
  const { smtp } = delivery();
  if (!smtp) throw new Error("No mail server is configured");
  const { LINKLIGHT_SITE_NAME: name, LINKLIGHT_SITE_EMAIL: address } = config();

  const signal = AbortSignal.timeout(deadlineMs);
  const sending = createTransport(transportOptions(smtp.url)).sendMail({
    ...mail,
    signal,
    from: smtp.from ?? { name, address },
    // As objects, an address is never parsed as a list.
    to: to.map((recipient) => ({ name: "", address: recipient })),
    messageId: key && `<${key}@${address.replace(/.*@/, "")}>`,
    // Keeps out-of-office replies from answering.
    headers: { "Auto-Submitted": "auto-generated" },
  });
  const { accepted, rejected } = await sending.catch((error: unknown) => {
    throw signal.aborted
      ? new Error(`The mail server did not finish within ${deadlineMs / SECOND} seconds`)
      : error;
  });
  return { accepted, refused: rejected };
}

export const refusalOf = (refused: string[]) => `The mail server refused ${refused.join(", ")}`;
