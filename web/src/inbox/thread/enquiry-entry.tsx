import type { Message } from "@contract/message";
import { CAME_BY } from "~/inbox/facets/source";
import { describePlaces } from "~/inbox/wording/places";
import { fullName } from "~/inbox/wording/words";
import { Banner } from "~/ui/banner";
import { CUSTOMERS_WORDS, Entry } from "./entry";
import { Envelope } from "./envelope";
import { Files } from "./files";
import { MailText } from "./mail-text";
import { Words } from "./words";

/** How it all began. */
export function EnquiryEntry({ message }: { message: Message }) {
  const { id, createdAt, cameBy, description, mail, loggedBy, files, filesLeftOut } = message;
  return (
    <Entry id={id} at={createdAt} name={fullName(message)} side="customer" label={CAME_BY[cameBy]}>
      <Envelope
        lines={{
          "Written down by": loggedBy?.name,
          Requests: [describePlaces(message), message.coursePlace].filter(Boolean).join(", "),
          Subject: mail?.subject,
          "Also to": mail?.others.join(", "),
        }}
      />
      {mail ? (
        <MailText text={description} mail={mail} />
      ) : (
        <Words text={description} className={CUSTOMERS_WORDS} />
      )}
      <Files messageId={id} files={files} />
      {filesLeftOut.length > 0 && (
        <Banner tone="note" className="mt-2">
          Not kept, because the site was past its daily limit for files:{" "}
          <bdi translate="no">{filesLeftOut.join(", ")}</bdi>. The sender was told.
        </Banner>
      )}
    </Entry>
  );
}
