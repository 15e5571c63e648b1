import { ChevronDown, ShieldQuestionMark } from "lucide";
import { formatNumber } from "@contract/figures";
import type { MailEntry } from "@contract/history";
import { INCOMING_MAIL, MEGABYTE } from "@contract/limits";
import { isAutomatic, stripQuote, type MailFacts } from "@contract/mail";
import type { Message } from "@contract/message";
import { Verbatim } from "~/inbox/components/verbatim";
import { CAME_BY } from "~/inbox/search/facets";
import { describeBooking } from "~/inbox/wording/dates";
import { senderName } from "~/inbox/wording/names";
import { Banner } from "~/ui/banner";
import { Icon } from "~/ui/icon";
import { CUSTOMER_TEXT_CLASS, Entry, Envelope, Files, PlainText } from "./entry";

const PROBLEMS: Record<NonNullable<MailFacts["problem"]>, string> = {
  tooLarge: `This mail is over ${INCOMING_MAIL.bytes / MEGABYTE} MB, too large to show here. It is in the mailbox.`,
  tooManyParts: `This mail has over ${INCOMING_MAIL.parts} parts, too many to show here. It is in the mailbox, and can be downloaded below.`,
  unreadable: "This mail could not be read. It is in the mailbox, and can be downloaded below.",
  withheld: "The mail server would not hand this mail over. It is in the mailbox.",
  garbled: "Some characters could not be read. The original mail can be downloaded below.",
  textCut: `This mail is too long to show whole, at most ${formatNumber(INCOMING_MAIL.characters)} characters. All of it is in the file below.`,
  encrypted:
    "This mail is encrypted. Download the original below, and open it in a mail program that has the key.",
  partUnreadable: "Part of this mail could not be read. The original mail can be downloaded below.",
  overDailyLimit:
    "Its files and pictures came past the day's limit, and were not kept here. They are in the mailbox.",
  erased: "This mail was erased with its sender's address.",
};

function CollapsedText({ summary, text }: { summary: string; text: string }) {
  return (
    <details className="group mt-0.5 text-meta text-muted">
      <summary className="flex h-8 w-fit cursor-pointer items-center gap-1 rounded-sm md:h-6">
        {summary}
        <Icon node={ChevronDown} size={14} className="group-open:rotate-180" />
      </summary>
      <PlainText text={text.trim()} className="border-l-2 border-line pl-3 text-ui" />
    </details>
  );
}

/** A mail's text, with its trailing quote collapsed and a note on anything that is missing. */
function MailText({ text, mail }: { text: string; mail: MailFacts }) {
  return (
    <>
      <PlainText text={stripQuote(text, mail)} className={CUSTOMER_TEXT_CLASS} />
      {mail.quoteStart !== null && (
        <CollapsedText summary="Show quoted text" text={text.slice(mail.quoteStart)} />
      )}
      {mail.problem && (
        <Banner tone="note" className="mt-2">
          {PROBLEMS[mail.problem]}
        </Banner>
      )}
    </>
  );
}

/** The first entry of every conversation. */
export function EnquiryEntry({ message }: { message: Message }) {
  const { id, createdAt, cameBy, description, mail, loggedBy, files, filesLeftOut } = message;
  return (
    <Entry id={id} at={createdAt} name={senderName(message)} side="customer" label={CAME_BY[cameBy]}>
      <Envelope
        lines={{
          "Written down by": loggedBy?.name,
          Requests: [describeBooking(message), message.coursePlace].filter(Boolean).join(", "),
          Subject: mail?.subject,
          "Also to": mail?.others.join(", "),
        }}
      />
      {mail ? (
        <MailText text={description} mail={mail} />
      ) : (
        <PlainText text={description} className={CUSTOMER_TEXT_CLASS} />
      )}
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
  const isCustomer = (address: string) => address.toLowerCase() === message.email.toLowerCase();
  const isCollapsed = isAutomatic(mail) && problem !== "erased";
  const label = !isCollapsed ? "By email" : origin === "machine" ? "Automatic reply" : "Delivery report";

  return (
    <Entry
      id={id}
      at={at}
      name={by.name || "Unknown sender"}
      side={isCollapsed ? "colleague" : "customer"}
      label={label}
    >
      {!isCollapsed && (
        <Envelope
          lines={{
            "From another address:": !isCustomer(from.address) && from.address,
            "Also to": others.filter((address) => !isCustomer(address)).join(", "),
            Subject: !text && subject,
          }}
        />
      )}
      {!isVerified && !isCollapsed && problem !== "erased" && (
        <p className="flex gap-1 text-meta text-warn">
          <Icon node={ShieldQuestionMark} size={13} className="mt-0.75" />
          Unverified: nothing proves that it answers a mail of ours.
        </p>
      )}
      {isCollapsed ? (
        <CollapsedText summary="Show its text" text={text || subject} />
      ) : (
        <MailText text={text} mail={mail} />
      )}
      <Files messageId={message.id} files={files} />
    </Entry>
  );
}
