import type { MailEntry } from "@contract/history";
import { needsReading, type MailFacts } from "@contract/mail";
import { Banner } from "~/ui/banner";
import { Mail } from "./mail/mail";

type ReportKind = NonNullable<MailFacts["reportKind"]>;

const WORDING: Record<ReportKind, { label: string; meaning: string }> = {
  failed: { label: "Bounce", meaning: "A mail server says that it could not deliver a mail." },
  delayed: {
    label: "Delivery delayed",
    meaning: "The mail server was still trying when it wrote this.",
  },
  delivered: {
    label: "Delivery report",
    meaning: "A mail server says that it delivered a mail, or passed it on.",
  },
  complaint: {
    label: "Spam complaint",
    meaning: "A mail provider says that a mail of ours was reported as spam.",
  },
  unclear: {
    label: "Delivery report",
    meaning: "It is not clear from this report whether our mail reached everyone. Please read it.",
  },
};

/** What a mail server said of a mail of ours. A failure also shows on the reply itself. */
export function ReportEntry({ entry, kind }: { entry: MailEntry; kind: ReportKind }) {
  const { id, at, by, text, files, mail } = entry;
  const { label, meaning } = WORDING[kind];
  const isOpen = needsReading(mail);
  return (
    <Mail
      id={id}
      at={at}
      name={by.name || "Mail server"}
      side="colleague"
      label={label}
      text={text || mail.subject}
      mail={mail}
      files={files}
      isCollapsed={!isOpen}
    >
      {isOpen ? (
        <Banner tone="note" className="my-2">
          {meaning}
        </Banner>
      ) : (
        <p className="text-meta text-muted">{meaning}</p>
      )}
    </Mail>
  );
}
