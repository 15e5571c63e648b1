import { MessageSquareText, Paperclip, Reply } from "lucide";
import { useRef, useState, type ComponentProps, type KeyboardEvent } from "react";
import { noteSchema } from "@contract/history";
import { hasWrittenEnquiry } from "@contract/quote";
import { fillBlanks } from "@contract/reply";
import { isComposing, isPhoneWide } from "~/browser/window";
import { useForm } from "~/forms/use-form";
import { Button } from "~/inbox/components/buttons";
import { clearFailure, reportFailure } from "~/inbox/components/toasts";
import { useDraft } from "~/inbox/data/drafts";
import { addNote } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { buttonClass } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";
import { Icon } from "~/ui/icon";
import { contactForm } from "~/wording/contact";
import { Attachments, useAttach } from "./attachments";
import { useOpenMessage } from "./context";
import { Holds, QuotePreview } from "./draft-review";
import { replyLink } from "./reply-link";
import { SavedReplyPicker } from "./saved-reply-picker";
import { useSend, type OnSent } from "./send-reply";
import { useWritingIndicator } from "./writers";

const FOOTER_CLASS =
  "flex flex-none flex-wrap items-center justify-end gap-1.5 border-line py-2 pr-3 pl-1.5 max-md:border-t md:gap-2 md:pt-0 md:pr-2";

/** Above a phone's keyboard the form scrolls, and Send stays in sight. */
const REPLY_FOOTER_CLASS = `${FOOTER_CLASS} bottom-0 max-md:sticky max-md:bg-white`;

const scrollIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

const TextArea = ({
  onText,
  ...textarea
}: ComponentProps<"textarea"> & { onText: (text: string) => void }) => (
  <textarea
    data-composer
    dir="auto"
    onChange={({ target }) => onText(target.value)}
    className="block min-h-20 w-full flex-1 resize-none px-5 py-3 text-base/normal text-ink outline-none [unicode-bidi:plaintext] md:field-sizing-content md:max-h-[34dvh] md:flex-none md:px-4 md:text-card/normal"
    {...textarea}
  />
);

const ErrorText = ({ text }: { text?: string }) =>
  text && (
    <p
      ref={scrollIntoView}
      role="alert"
      className="scroll-mb-16 px-5 pb-2 text-meta wrap-anywhere text-danger md:px-4"
    >
      {text}
    </p>
  );

/** A keyboard on a screen has no Shift+Enter, so there Enter must make a new line. */
const hasScreenKeyboard = () => isPhoneWide() || matchMedia("(pointer: coarse)").matches;

export function NoteForm({ onAdded }: { onAdded: () => void }) {
  const { id: messageId } = useOpenMessage().message;
  const [draft, setDraft] = useDraft<{ text: string; id: string }>("note", messageId);
  const { text = "", id } = draft ?? {};
  // The id changes with the text, so that sending the same draft twice adds only one note.
  const write = (typed: string) =>
    setDraft(() => (typed ? { text: typed, id: crypto.randomUUID() } : undefined));

  const { formProps, errors, isSubmitting } = useForm(noteSchema, (note) =>
    addNote(messageId, { ...note, id }).then(
      () => {
        setDraft((now) => (now?.id === id ? undefined : now));
        clearFailure(`note ${messageId}`);
        onAdded();
      },
      // A toast, because the dialog may have closed by now.
      (error: unknown) =>
        reportFailure("Failed to add the note. It is kept as a draft.", error, `note ${messageId}`),
    ),
  );

  return (
    <form {...formProps} className="contents">
      <TextArea
        name="text"
        aria-label="Add a note"
        aria-invalid={errors.text ? true : undefined}
        placeholder="Add a note for the team..."
        value={text}
        readOnly={isSubmitting}
        onText={write}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
          if (hasScreenKeyboard() && !event.ctrlKey && !event.metaKey) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      <ErrorText text={errors.text} />
      <div className={FOOTER_CLASS}>
        <SubmitButton variant="secondary" size="compact" isSubmitting={isSubmitting}>
          Add note
        </SubmitButton>
      </div>
    </form>
  );
}

const TOOL = "gap-1.5! px-2.5! font-normal! max-md:w-11 max-md:px-0!";

interface ReplyToolsProps {
  onInsert: (text: string, blanks: string[]) => void;
  onAttach: (files: File[]) => void;
  onDone: () => void;
}

function ReplyTools({ onInsert, onAttach, onDone }: ReplyToolsProps) {
  const { message } = useOpenMessage();
  const { user } = useTeam();
  const [isPicking, setIsPicking] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);

  function pick(text: string) {
    setIsPicking(false);
    const { firstName, company, reference, email, mail } = message;
    const { filled, unfilled } = fillBlanks(text, {
      // A forwarded mail bears the name of whoever forwarded it.
      "first name": !mail || hasWrittenEnquiry(email, message) ? firstName : "",
      company: company === contactForm.noCompany ? "" : company,
      reference,
      writer: user.name,
    });
    onInsert(filled, unfilled);
  }

  return (
    <div className="mr-auto flex">
      <Button icon={MessageSquareText} variant="quiet" className={TOOL} onClick={() => setIsPicking(true)}>
        <span className="max-md:sr-only">Saved replies</span>
      </Button>
      <Button icon={Paperclip} variant="quiet" className={TOOL} onClick={() => chooser.current?.click()}>
        <span className="max-md:sr-only">Attach</span>
      </Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onAttach([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      {isPicking && (
        <SavedReplyPicker onPick={pick} onClose={() => setIsPicking(false)} returnFocus={onDone} />
      )}
    </div>
  );
}

export function ReplyForm({ onSent }: { onSent: OnSent }) {
  const { message, replyDraft } = useOpenMessage();
  const { draft, edit, annotate } = replyDraft;
  const area = useRef<HTMLTextAreaElement>(null);
  const showWriting = useWritingIndicator(message.id);
  const attach = useAttach();
  const { send, isSending, problem, setProblem } = useSend((sending) => {
    showWriting(false);
    onSent(sending);
  });

  function write(text: string) {
    edit(() => ({ text }));
    setProblem(undefined);
    showWriting(text !== "");
  }

  function insert(text: string, blanks: string[]) {
    if (!area.current) return;
    area.current.setRangeText(text, area.current.selectionStart, area.current.selectionEnd, "end");
    write(area.current.value);
    annotate({ blanks: [...new Set([...draft.blanks, ...blanks])] });
  }

  function resume() {
    setProblem(undefined);
    area.current?.focus();
  }

  function sendOnCtrlEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    if (!event.repeat) send({ marksHandled: event.shiftKey });
  }

  function attachTransferred(event: { preventDefault: () => void }, { files, types }: DataTransfer) {
    // Text copied from a document comes with a picture of itself.
    if (files.length === 0 || types.includes("text/plain")) return;
    event.preventDefault();
    setProblem(attach([...files]));
  }

  return (
    <>
      <TextArea
        ref={area}
        aria-label="Your reply"
        placeholder="Write a reply..."
        value={draft.text}
        readOnly={isSending}
        onText={write}
        onKeyDown={sendOnCtrlEnter}
        onPaste={(event) => attachTransferred(event, event.clipboardData)}
        onDrop={(event) => attachTransferred(event, event.dataTransfer)}
      />
      <QuotePreview />
      <Attachments />
      <Holds onConfirmed={resume} />
      <ErrorText text={problem} />
      <div className={REPLY_FOOTER_CLASS}>
        <ReplyTools onInsert={insert} onAttach={(files) => setProblem(attach(files))} onDone={resume} />
        <Button
          variant="secondary"
          className="max-md:px-2.5"
          disabled={isSending}
          onClick={() => send({ marksHandled: true })}
        >
          Send and mark as handled
        </Button>
        <SubmitButton size="compact" isSubmitting={isSending} onClick={() => send()}>
          Send
        </SubmitButton>
      </div>
    </>
  );
}

/** Replaces the reply form on a site that cannot receive mail. */
export function RecordForm({ onSent }: { onSent: OnSent }) {
  const { message, replyDraft } = useOpenMessage();
  const { draft, quote, edit } = replyDraft;
  const area = useRef<HTMLTextAreaElement>(null);
  const { send, isSending, problem, setProblem } = useSend(onSent);

  function resume() {
    setProblem(undefined);
    area.current?.focus();
  }

  return (
    <>
      <TextArea
        ref={area}
        aria-label="What you sent"
        placeholder="Reply opens your mail program. Paste what you sent here, so that colleagues see it."
        value={draft.text}
        readOnly={isSending}
        onText={(text) => edit(() => ({ text }))}
      />
      <QuotePreview />
      <Holds onConfirmed={resume} />
      <ErrorText text={problem} />
      <div className={REPLY_FOOTER_CLASS}>
        <SubmitButton
          variant="secondary"
          size="compact"
          isSubmitting={isSending}
          onClick={() => send({ isRecorded: true })}
        >
          Record as sent
        </SubmitButton>
        <a
          href={replyLink(message, quote?.isIncluded ? quote.text : "")}
          className={buttonClass({ size: "compact" })}
        >
          <Icon node={Reply} />
          Reply
        </a>
      </div>
    </>
  );
}
