import { clsx } from "clsx";
import type { ReactNode } from "react";
import { PREVIEW_LENGTH, type Row } from "@contract/row";
import { useList } from "~/inbox/data/lists";
import { useTeam } from "~/inbox/data/team";
import { getFirstName } from "~/inbox/wording/names";

/** A text, with what the search found in it marked. */
export function Highlighted({ text, isPhone = false }: { text: string; isPhone?: boolean }) {
  const { highlighter } = useList().results;
  const parts: ReactNode[] = [];
  let done = 0;
  for (const [start, end] of highlighter?.findHighlights(text, { isPhone }) ?? []) {
    parts.push(
      text.slice(done, start),
      <mark key={start} className="rounded-xs bg-brand/40 text-ink">
        {text.slice(start, end)}
      </mark>,
    );
    done = end;
  }
  return [...parts, text.slice(done)];
}

/** The company and the email address, or the phone number if that is what the search matched. */
export function SenderLine({ message: { company, email, phone, via } }: { message: Row }) {
  const { highlighter } = useList().results;
  const isFound = (text: string, isPhone: boolean) =>
    Boolean(highlighter?.findHighlights(text, { isPhone }).length);
  const isPhone = !email || (isFound(phone ?? "", true) && !isFound(email, false));
  return (
    <>
      {company && (
        <>
          <bdi>
            <Highlighted text={company} />
          </bdi>{" "}
          ·{" "}
        </>
      )}
      <bdi>
        <Highlighted text={isPhone ? (phone ?? "") : email} isPhone={isPhone} />
      </bdi>
      {via && (
        <>
          {" "}
          via{" "}
          <bdi>
            <Highlighted text={via} />
          </bdi>
        </>
      )}
    </>
  );
}

/** The line that a text search matched, or else the start of the latest message in the conversation. */
function Preview({ message }: { message: Row }) {
  const { user } = useTeam();
  const { preview, replier } = message;
  const line = useList().results.highlighter?.findLine(message);
  if (line) return <Highlighted text={line} />;
  return (
    <>
      {replier && (
        <span className="font-medium text-body">
          {replier.id === user.id ? "You" : getFirstName(replier.name)}:{" "}
        </span>
      )}
      {preview}
      {preview.length >= PREVIEW_LENGTH && "…"}
    </>
  );
}

/** The subject, or another that the search matched, above the preview. Two lines in all, or one in a full card. */
export function Summary({ message }: { message: Row }) {
  const { highlighter } = useList().results;
  const { isRead, otherSubjects } = message;
  const subjects = [message.subject, ...otherSubjects.split("\n")];
  const subject = subjects.find((each) => highlighter?.findHighlights(each).length) ?? message.subject;
  return (
    <div
      translate="no"
      className={clsx(
        "[container-type:size] pointer-events-none mt-1.5 flex-1 leading-normal",
        isRead ? "text-muted" : "text-ink",
      )}
    >
      {subject && (
        <p dir="auto" className={clsx("truncate font-medium", isRead && "text-body")}>
          <Highlighted text={subject} />
        </p>
      )}
      {(!subject || message.preview !== subject) && (
        <p
          dir="auto"
          className={clsx(
            "wrap-anywhere",
            subject
              ? "line-clamp-1 [@container(max-height:2.5rem)]:hidden"
              : "line-clamp-2 [@container(max-height:2.5rem)]:line-clamp-1",
          )}
        >
          <Preview message={message} />
        </p>
      )}
    </div>
  );
}
