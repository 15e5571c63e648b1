import { Reply } from "lucide";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { SubmitButton } from "~/ui/submit-button";
import { COMPOSER_FOOT, COMPOSER_PROBLEM, WRITING_AREA } from "./look";
import type { ReplyFormProps } from "./reply-form";
import { replyLink } from "./reply-link";
import { useSend } from "./use-send";

/** Stands in for the reply form on a site whose answers would not come back to the inbox. */
export function RecordForm({ message, drafting, onSent }: ReplyFormProps) {
  const { send, isSending, problem } = useSend(message, drafting, onSent);
  return (
    <>
      <textarea
        data-composer
        aria-label="What you sent"
        placeholder="Reply opens your mail program. Paste what you sent here, so that colleagues see it."
        dir="auto"
        value={drafting.draft.text}
        readOnly={isSending}
        onChange={({ target }) => drafting.edit(() => ({ text: target.value }))}
        className={WRITING_AREA}
      />
      {problem && (
        <p role="alert" className={COMPOSER_PROBLEM}>
          {problem}
        </p>
      )}
      <div className={COMPOSER_FOOT}>
        <SubmitButton
          variant="secondary"
          size="compact"
          isSubmitting={isSending}
          onClick={() => send({ isRecorded: true })}
        >
          Record as sent
        </SubmitButton>
        <a href={replyLink(message)} className={buttonClass({ size: "compact" })}>
          <Icon node={Reply} />
          Reply
        </a>
      </div>
    </>
  );
}
