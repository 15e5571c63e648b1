import { unescape } from "node:querystring";
import { ImapFlow, type MailboxObject } from "imapflow";
import { SECOND } from "../contract/limits";
import { errorMessage } from "../errors/http-error";
import { forgetToken, getCredentials } from "../mail/sign-in";

const LOOPBACK = ["127.0.0.1", "localhost"];

interface ImapError extends Error {
  authenticationFailed?: boolean;
  mailboxMissing?: boolean;
  responseText?: string;
}

const getFolder = (url: string) => unescape(new URL(url).pathname.slice(1)) || "INBOX";

/** imapflow says only "Command failed", and keeps the server's words elsewhere. */
export const describeError = (error: ImapError) => error.responseText ?? errorMessage(error);

function explained(error: ImapError, url: string) {
  const words = describeError(error);
  if (error.authenticationFailed) return new Error(`The mailbox refused the sign-in: ${words}`);
  if (error.mailboxMissing) return new Error(`The mailbox has no folder ${getFolder(url)}`);
  return new Error(`The mailbox at ${new URL(url).host} could not be opened: ${words}`);
}

/** Opens the folder read-only, so that nothing in it changes, not even Seen. */
export async function withMailbox<Result>(
  url: string,
  work: (client: ImapFlow, folder: MailboxObject) => Promise<Result> | Result,
) {
  const { protocol, hostname, port } = new URL(url);
  const secure = protocol === "imaps:";
  const client = new ImapFlow({
    host: hostname,
    port: Number(port) || (secure ? 993 : 143),
    secure,
    // Only on this machine may a password travel bare.
    doSTARTTLS: secure ? undefined : !LOOPBACK.includes(hostname),
    auth: await getCredentials(url),
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: 8 * SECOND,
    greetingTimeout: 8 * SECOND,
    socketTimeout: 40 * SECOND,
  });
  // The command in hand fails too, and an event that nobody hears would end the process.
  client.on("error", () => undefined);
  try {
    const folder = await client
      .connect()
      .then(() => client.mailboxOpen(getFolder(url), { readOnly: true }))
      .catch((error: ImapError) => {
        forgetToken();
        throw explained(error, url);
      });
    const result = await work(client, folder);
    await client.logout();
    return result;
  } finally {
    client.close();
  }
}
