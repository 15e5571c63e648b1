import { ChevronDown } from "lucide";
import { formatNumber } from "@contract/figures";
import { INCOMING_MAIL, MEGABYTE } from "@contract/limits";
import { stripQuote, type MailFacts } from "@contract/mail";
import { Banner } from "~/ui/banner";
import { Icon } from "~/ui/icon";
import { CUSTOMERS_WORDS } from "./entry";
import { Words } from "./words";

const PROBLEMS: Record<NonNullable<MailFacts["problem"]>, string> = {
  tooLarge: `This mail is over ${INCOMING_MAIL.bytes / MEGABYTE} MB, too large to show here. It is in the mailbox.`,
  tooManyParts: `This mail has over ${INCOMING_MAIL.parts} parts, too many to show here. It is in the mailbox, and can be downloaded below.`,
  unreadable: "This mail could not be read. It is in the mailbox, and can be downloaded below.",
  withheld: "The mail server would not hand this mail over. It is in the mailbox.",
  garbled: "Some characters could not be read. The original mail can be downloaded below.",
  textCut: `This mail is too long to show whole, at most ${formatNumber(INCOMING_MAIL.characters)} characters. All of it is in the file below.`,
  overDailyLimit: "Its files came past the day's limit, and were not kept here. They are in the mailbox.",
  erased: "This mail was erased with its sender's address.",
};

export function Folded({ summary, text }: { summary: string; text: string }) {
  return (
    <details className="group mt-0.5 text-meta text-muted">
      <summary className="flex h-8 w-fit cursor-pointer items-center gap-1 rounded-sm md:h-6">
        {summary}
        <Icon node={ChevronDown} size={14} className="group-open:rotate-180" />
      </summary>
      <Words text={text.trim()} className="border-l-2 border-line pl-3 text-ui" />
    </details>
  );
}

/** A mail's words, with a trailing quote folded, and what is missing of it. */
export function MailText({ text, mail }: { text: string; mail: MailFacts }) {
  return (
    <>
      <Words text={stripQuote(text, mail)} className={CUSTOMERS_WORDS} />
      {mail.quoteStart !== null && <Folded summary="Show quoted text" text={text.slice(mail.quoteStart)} />}
      {mail.problem && (
        <Banner tone="note" className="mt-2">
          {PROBLEMS[mail.problem]}
        </Banner>
      )}
    </>
  );
}
