import { Lock } from "lucide";
import { useLayoutEffect, useRef } from "react";
import type { HistoryEntry, ReplyEntry } from "@contract/history";
import type { Message } from "@contract/message";
import { SENDER_ACTOR } from "@contract/user";
import type { ConversationState } from "~/inbox/data/use-conversation";
import { useTeam } from "~/inbox/data/use-team";
import { Icon } from "~/ui/icon";
import { CorrectionText } from "./correction";
import { describeEntry } from "./describe-entry";
import { EnquiryEntry } from "./enquiry-entry";
import { Entry, Event } from "./entry";
import { IncomingMail } from "./mail-entry";
import { SentReply } from "./reply-entry";
import { Words } from "./words";

interface ThreadProps {
  message: Message;
  conversation: ConversationState;
  /** The latest words are brought into view again when this changes. */
  layout: string;
  onUndo: (reply: ReplyEntry) => void;
}

/** Being read, or coming back with an answer, shows well enough without a line of its own. */
const isWorthALine = (entry: HistoryEntry) =>
  entry.kind !== "change" || entry.by.id !== SENDER_ACTOR.id || Object.keys(entry.after).join() !== "isRead";

export function Thread({
  message,
  conversation: { entries, isWhole, hasFailed },
  layout,
  onUndo,
}: ThreadProps) {
  const { colleagues, user } = useTeam();
  const list = useRef<HTMLOListElement>(null);

  const latestId = entries.findLast((entry) => "text" in entry)?.id;
  useLayoutEffect(() => {
    const [latest, scroller] = [
      list.current?.querySelector<HTMLElement>(`[data-entry="${latestId}"]`),
      list.current?.parentElement,
    ];
    if (latest && scroller) scroller.scrollTop = latest.offsetTop - 16;
  }, [latestId, isWhole, layout]);

  function draw(entry: HistoryEntry) {
    const { id, at, by } = entry;
    if (entry.kind === "reply") return <SentReply key={id} reply={entry} message={message} onUndo={onUndo} />;
    if (entry.kind === "mail") return <IncomingMail key={id} entry={entry} message={message} />;
    if (entry.kind !== "note")
      return (
        <Event key={id} at={at}>
          {describeEntry(entry, colleagues)}
        </Event>
      );
    const label = (
      <>
        <Icon node={Lock} size={13} />
        Private note
      </>
    );
    return (
      <Entry
        key={id}
        id={id}
        at={at}
        name={by.name}
        side={by.id === user.id ? "self" : "colleague"}
        label={label}
        isPrivate
      >
        <Words text={entry.text} className="mt-px leading-normal" />
      </Entry>
    );
  }

  const corrections = message.corrections.map((correction) => ({
    at: correction.at,
    line: (
      <Event key={correction.at} at={correction.at}>
        {correction.by?.name ?? "The sender"} made a correction
        <CorrectionText correction={correction} />
      </Event>
    ),
  }));
  const lines = [
    ...entries.filter(isWorthALine).map((entry) => ({ at: entry.at, line: draw(entry) })),
    ...corrections,
  ];

  return (
    <>
      <ol ref={list} aria-label="History" aria-busy={!isWhole && !hasFailed}>
        <EnquiryEntry message={message} />
        {lines.sort((a, b) => a.at.localeCompare(b.at)).map(({ line }) => line)}
      </ol>
      {hasFailed && <p className="py-2.5 text-danger">Failed to load the history.</p>}
    </>
  );
}
