import { DAY } from "@contract/durations";
import { DAYS_UNTIL_DISCARDED_ARE_ERASED } from "@contract/limits";
import type { Message } from "@contract/message";
import { dateAndTime, plainDate } from "~/inbox/wording/dates";
import { fullName, initialsOf, SPAM_REASONS } from "~/inbox/wording/words";
import { Banner } from "~/ui/banner";
import { CorrectionText } from "./correction";
import { mailto } from "./reply-link";
import { Words } from "./words";

function Whereabouts({ message: { status, spamReason, discardedAt } }: { message: Message }) {
  if (status !== "spam" && status !== "trash") return null;
  return (
    <Banner tone="note" className="mb-5">
      {status === "spam" && spamReason ? `In Spam: ${SPAM_REASONS[spamReason]}. ` : "In Trash. "}
      {discardedAt
        ? `It will be erased after ${plainDate(Date.parse(discardedAt) + DAYS_UNTIL_DISCARDED_ARE_ERASED * DAY)}.`
        : "It stays here until someone moves it."}
    </Banner>
  );
}

/** What the visitor sent. */
export function Letter({ message }: { message: Message }) {
  return (
    <div className="px-5 pt-6.5 pb-8.5 md:px-7">
      <Whereabouts message={message} />
      <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-3.5 md:grid-cols-[auto_minmax(0,1fr)_auto]">
        <span
          aria-hidden
          className="grid size-11.5 place-items-center rounded-full bg-tint text-base font-semibold text-action-hover"
        >
          {initialsOf(message.firstName, message.lastName)}
        </span>
        <div translate="no" className="wrap-anywhere">
          <h3 className="text-h4">
            <bdi>{fullName(message)}</bdi>
          </h3>
          <bdi>{message.company}</bdi>
          <span className="max-md:hidden"> · </span>
          <a
            href={mailto(message.email)}
            className="text-action underline decoration-action/35 underline-offset-3 hover:decoration-action max-md:block"
          >
            {message.email}
          </a>
        </div>
        <p className="text-meta text-muted max-md:col-span-2 md:text-right">
          Submitted on{" "}
          <time dateTime={message.createdAt} className="block text-body">
            {dateAndTime(message.createdAt)}
          </time>
        </p>
      </div>
      <h3 className="eyebrow mt-7">Message</h3>
      <Words text={message.description} className="mt-1.5 text-lead/normal tracking-[-0.011em] text-ink" />
      {message.corrections.map((correction) => (
        <section key={correction.at}>
          <h3 className="eyebrow mt-5">Correction</h3>
          <CorrectionText correction={correction} />
        </section>
      ))}
    </div>
  );
}
