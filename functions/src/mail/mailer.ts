import type { Readable } from "node:stream";
import { createTransport } from "nodemailer";
import { config } from "../config/config";
import { delivery } from "../config/delivery";
import { SECOND } from "../contract/limits";
import { sendingAddress, withoutAddresses } from "./addresses";
import { OWN_HEADER, ownMark, toMailId } from "./marks";
import { forgetToken, getCredentials } from "./sign-in";

/** Plain text only, so that a visitor's words cannot become markup. */
export interface Mail {
  to: string[];
  cc?: string[];
  /** Those of them who have it already. They are named in it, and not sent it again. */
  reached?: string[];
  subject: string;
  text: string;
  /** The person who wrote it. Without one it is marked as automatic, which keeps absence notices away. */
  writer?: string;
  replyTo?: { name: string; address: string };
  /** Makes the Message-ID. It stays the same across retries, so that a mail program can drop a repeat. */
  key?: string;
  inReplyTo?: string;
  references?: string[];
  attachments?: { filename: string; contentType: string; content: Readable }[];
}

/** For the whole delivery, which a server that trickles could stretch without end. Hosting waits 60 seconds. */
const DEADLINE = 45 * SECOND;

/** One line that no mail program will decode or split. */
export const toHeaderText = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").replaceAll("=?", "= ?");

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

async function openTransport() {
  const { smtp } = delivery();
  if (!smtp) throw new Error("No mail server is configured");
  const signIn = await getCredentials(smtp.url);
  if (!signIn.accessToken) return createTransport(transportOptions(smtp.url));
  const bare = Object.assign(new URL(smtp.url), { username: "" }).href;
  return createTransport({ ...transportOptions(bare), auth: { type: "OAuth2", ...signIn } });
}

/** Connects and signs in, and sends nothing. */
export const checkMailServer = async () => void (await (await openTransport()).verify());

/** As objects, an address is never parsed as a list. */
const asPeople = (addresses: string[]) => addresses.map((address) => ({ name: "", address }));

export async function sendMail({ to, cc = [], reached, writer, key, ...mail }: Mail, deadlineMs = DEADLINE) {
  const address = sendingAddress();
  const company = delivery().smtp?.from ?? { name: config().LINKLIGHT_SITE_NAME, address };

  const signal = AbortSignal.timeout(deadlineMs);
  const sending = (await openTransport()).sendMail({
    ...mail,
    signal,
    from: writer ? { name: toHeaderText(writer), address } : company,
    to: asPeople(to),
    cc: asPeople(cc),
    envelope: reached && { from: address, to: withoutAddresses([...to, ...cc], reached) },
    messageId: key && toMailId(key),
    headers: {
      // Prepared, or a long one would be folded in the middle.
      [OWN_HEADER]: { prepared: true, value: ownMark(key) },
      ...(!writer && { "Auto-Submitted": "auto-generated" }),
    },
  });
  const { accepted, rejected } = await sending.catch((error: unknown) => {
    forgetToken();
    throw signal.aborted
      ? new Error(`The mail server did not finish within ${deadlineMs / SECOND} seconds`)
      : error;
  });
  return { accepted, refused: rejected };
}

export const refusalOf = (refused: string[]) => `The mail server refused ${refused.join(", ")}`;
