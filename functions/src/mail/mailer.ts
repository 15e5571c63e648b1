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

export async function sendMail({ to, key, ...mail }: Mail) {
  const { smtp } = delivery();
  if (!smtp) throw new Error("No mail server is configured");
  const { LINKLIGHT_SITE_NAME: name, LINKLIGHT_SITE_EMAIL: address } = config();

  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: 8 * SECOND,
    greetingTimeout: 8 * SECOND,
    socketTimeout: 20 * SECOND,
  });
  const { accepted, rejected } = await transport.sendMail({
    ...mail,
    from: smtp.from ?? { name, address },
    // As objects, an address is never parsed as a list.
    to: to.map((recipient) => ({ name: "", address: recipient })),
    messageId: key && `<${key}@${address.replace(/.*@/, "")}>`,
    // Keeps out-of-office replies from answering.
    headers: { "Auto-Submitted": "auto-generated" },
  });
  return { accepted, refused: rejected };
}

export const refusalOf = (refused: string[]) => `The mail server refused ${refused.join(", ")}`;
