import { ShieldQuestionMark } from "lucide";
import type { MailEntry } from "@contract/history";
import { isAutomatic } from "@contract/mail";
import type { Message } from "@contract/message";
import { isNewSubject } from "@contract/subject";
import { Verbatim } from "~/inbox/components/verbatim";
import { CAME_BY } from "~/inbox/search/facets";
import { describeBooking } from "~/inbox/wording/dates";
import { senderName } from "~/inbox/wording/names";
import { Banner } from "~/ui/banner";
import { Icon } from "~/ui/icon";
import { CUSTOMER_TEXT_CLASS, Entry, Envelope, Files, PlainText } from "./entry";
import { Mail } from "./mail/mail";
import { ReportEntry } from "./report";

/** The first entry of every conversation. */
export function EnquiryEntry({ message }: { message: Message }) {
  const { id, createdAt, cameBy, description, mail, loggedBy, files, filesLeftOut } = message;
  const heading = {
    id,
    at: createdAt,
    name: senderName(message),
    side: "customer",
    label: CAME_BY[cameBy],
  } as const;
  if (mail)
    return (
      <Mail {...heading} text={description} mail={mail} files={files}>
        <Envelope lines={{ Subject: mail.subject, "Also to": mail.others.join(", ") }} />
      </Mail>
    );
  return (
    <Entry {...heading}>
      <Envelope
        lines={{
          "Written down by": loggedBy?.name,
          Requests: [describeBooking(message), message.coursePlace].filter(Boolean).join(", "),
        }}
      />
      <PlainText text={description} className={CUSTOMER_TEXT_CLASS} />
      <Files messageId={id} files={files} />
      {filesLeftOut.length > 0 && (
        <Banner tone="note" className="mt-2">
          Not kept, because the site was past its daily limit for files:{" "}
          <Verbatim>{filesLeftOut.join(", ")}</Verbatim>. The sender was told.
        </Banner>
      )}
    </Entry>
  );
}

export function IncomingMail({ entry, message }: { entry: MailEntry; message: Message }) {
  const { id, at, by, text, files, mail } = entry;
  const { from, others, subject, origin, isVerified, problem } = mail;
  if (mail.reportKind && problem !== "erased") return <ReportEntry entry={entry} kind={mail.reportKind} />;

  const isCustomer = (address: string) => address.toLowerCase() === message.email.toLowerCase();
  const isCollapsed = isAutomatic(mail) && problem !== "erased";
  const label = !isCollapsed ? "By email" : origin === "machine" ? "Automatic reply" : "Delivery report";

  return (
    <Mail
      id={id}
      at={at}
      name={by.name || "Unknown sender"}
      side={isCollapsed ? "colleague" : "customer"}
      label={label}
      text={isCollapsed ? text || subject : text}
      mail={mail}
      files={files}
      isCollapsed={isCollapsed}
    >
      {!isCollapsed && (
        <Envelope
          lines={{
            "From another address:": !isCustomer(from.address) && from.address,
            "Also to": others.filter((address) => !isCustomer(address)).join(", "),
            Subject: (!text || isNewSubject(subject, message)) && subject,
          }}
        />
      )}
      {!isVerified && !isCollapsed && problem !== "erased" && (
        <p className="flex gap-1 text-meta text-warn">
          <Icon node={ShieldQuestionMark} size={13} className="mt-0.75" />
          Unverified: nothing proves that it answers a mail of ours.
        </p>
      )}
    </Mail>
  );
}
