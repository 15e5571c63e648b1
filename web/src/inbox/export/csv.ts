import type { Message } from "@contract/message";
import { UTM_NAMES } from "@contract/site";
import type { User } from "@contract/user";
import { stringify } from "csv-stringify/browser/esm/sync";
import { localIso } from "~/inbox/wording/dates";
import { FORMER_ADMIN } from "~/inbox/wording/words";

/** Excel would read 020794601 as a number and drop its zero. */
const keptAsText = (typed?: string | null) => (typed && /^[\d.,/-]+$/.test(typed) ? `'${typed}` : typed);

export function toCsv(messages: Message[], admins: User[]) {
  const nameOf = (id: string) => admins.find((admin) => admin.id === id)?.name ?? FORMER_ADMIN;
  const columns: Record<string, (message: Message) => string | null | undefined> = {
    Reference: ({ reference }) => reference,
    Received: ({ createdAt }) => localIso(createdAt),
    "First name": ({ firstName }) => keptAsText(firstName),
    "Last name": ({ lastName }) => keptAsText(lastName),
    Company: ({ company }) => keptAsText(company),
    Email: ({ email }) => email,
    Phone: ({ phone }) => keptAsText(phone),
    Topic: ({ topic }) => keptAsText(topic),
    Message: ({ description }) => keptAsText(description),
    Status: ({ status }) => status,
    Read: ({ isRead }) => (isRead ? "yes" : "no"),
    Owner: ({ ownerId }) => ownerId && nameOf(ownerId),
    "Follow up": ({ followUpOn }) => followUpOn,
    Handled: ({ handledAt }) => handledAt && localIso(handledAt),
    "Source page": ({ source }) => source.page,
    Referrer: ({ source }) => source.referrer,
    ...Object.fromEntries(
      UTM_NAMES.map((name) => [`utm_${name}`, ({ source }: Message) => keptAsText(source.utm[name])]),
    ),
  };
  const rows = messages.map((message) => Object.values(columns).map((cellOf) => cellOf(message)));
  return stringify([Object.keys(columns), ...rows], {
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
  });
}
