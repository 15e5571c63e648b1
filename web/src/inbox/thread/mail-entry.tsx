import type { MailEntry } from "@contract/history";
import { isAutomatic } from "@contract/mail";
import type { Message } from "@contract/message";
import { ShieldQuestionMark } from "lucide";
import { Icon } from "~/ui/icon";
import { Entry } from "./entry";
import { Envelope } from "./envelope";
import { Files } from "./files";
import { Folded, MailText } from "./mail-text";

export function IncomingMail({ entry, message }: { entry: MailEntry; message: Message }) {
  const { id, at, by, text, files, mail } = entry;
  const { from, others, subject, origin, isVerified, problem } = mail;
  const isCustomer = (address: string) => address.toLowerCase() === message.email.toLowerCase();
  const isQuiet = isAutomatic(mail) && problem !== "erased";
  const label = !isQuiet ? "By email" : origin === "machine" ? "Automatic reply" : "Delivery report";

  return (
    <Entry
      id={id}
      at={at}
      name={by.name || "Unknown sender"}
      side={isQuiet ? "colleague" : "customer"}
      label={label}
    >
      {!isQuiet && (
        <Envelope
          lines={{
            "From another address:": !isCustomer(from.address) && from.address,
            "Also to": others.filter((address) => !isCustomer(address)).join(", "),
            Subject: !text && subject,
          }}
        />
      )}
      {!isVerified && !isQuiet && problem !== "erased" && (
        <p className="flex gap-1 text-meta text-warn">
          <Icon node={ShieldQuestionMark} size={13} className="mt-0.75" />
          Unverified: nothing proves that it answers a mail of ours.
        </p>
      )}
      {isQuiet ? (
        <Folded summary="Show its text" text={text || subject} />
      ) : (
        <MailText text={text} mail={mail} />
      )}
      <Files messageId={message.id} files={files} />
    </Entry>
  );
}
