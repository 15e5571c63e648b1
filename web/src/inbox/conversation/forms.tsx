import { MessageSquareText, Paperclip, Reply } from "lucide";
import { useRef, useState, type ComponentProps, type KeyboardEvent } from "react";
import { noteSchema } from "@contract/history";
import { fillBlanks } from "@contract/reply";
import { isComposing } from "~/browser/window";
import { useForm } from "~/forms/use-form";
import { Button } from "~/inbox/components/buttons";
import { reportFailure } from "~/inbox/components/toasts";
import { useDraft } from "~/inbox/data/drafts";
import { addNote } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { buttonClass, SubmitButton } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Attachments, useUploads } from "./attachments";
import { useOpenMessage } from "./context";
import { useSend, type OnSent } from "./reply-draft";
import { replyLink } from "./reply-link";
import { SavedReplyPicker } from "./saved-reply-picker";
import { useWritingIndicator } from "./writers";

const FOOTER_CLASS =
  "flex flex-none flex-wrap items-center justify-end gap-1.5 border-line py-2 pr-3 pl-1.5 max-md:border-t md:gap-2 md:pt-0 md:pr-2";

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
    <p role="alert" className="px-5 pb-2 text-meta wrap-anywhere text-danger md:px-4">
      {text}
    </p>
  );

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
        onAdded();
      },
      // A toast, because the dialog may have closed by now.
      (error: unknown) => reportFailure("Failed to add the note. It is kept as a draft.", error),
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
  onInsert: (text: string) => void;
  onAttach: (files: File[]) => void;
  onDone: () => void;
}

function ReplyTools({ onInsert, onAttach, onDone }: ReplyToolsProps) {
  const { firstName, company, reference } = useOpenMessage().message;
  const { user } = useTeam();
  const [isPicking, setIsPicking] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);

  function pick(text: string) {
    setIsPicking(false);
    onInsert(fillBlanks(text, { "first name": firstName, company, reference, writer: user.name }));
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
  const { draft, edit } = replyDraft;
  const area = useRef<HTMLTextAreaElement>(null);
  const showWriting = useWritingIndicator(message.id);
  const { uploading, attach } = useUploads();
  const { send, isSending, problem, setProblem } = useSend((sending) => {
    showWriting(false);
    onSent(sending);
  });

  function write(text: string) {
    edit(() => ({ text }));
    setProblem(undefined);
    showWriting(text !== "");
  }

  function insert(text: string) {
    if (!area.current) return;
    area.current.setRangeText(text, area.current.selectionStart, area.current.selectionEnd, "end");
    write(area.current.value);
  }

  function sendUnlessUploading(marksHandled: boolean) {
    if (uploading.length > 0)
      setProblem("Not sent: a file is still on its way. Send again when it is attached.");
    else send({ marksHandled });
  }

  function sendOnCtrlEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    if (!event.repeat) sendUnlessUploading(event.shiftKey);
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
      <Attachments uploading={uploading} />
      <ErrorText text={problem} />
      <div className={FOOTER_CLASS}>
        <ReplyTools
          onInsert={insert}
          onAttach={(files) => setProblem(attach(files))}
          onDone={() => area.current?.focus()}
        />
        <Button
          variant="secondary"
          className="max-md:px-2.5"
          disabled={isSending}
          onClick={() => sendUnlessUploading(true)}
        >
          Send and mark as handled
        </Button>
        <SubmitButton size="compact" isSubmitting={isSending} onClick={() => sendUnlessUploading(false)}>
          Send
        </SubmitButton>
      </div>
    </>
  );
}

/** Replaces the reply form on a site that cannot receive mail. */
export function RecordForm({ onSent }: { onSent: OnSent }) {
  const { message, replyDraft } = useOpenMessage();
  const { send, isSending, problem } = useSend(onSent);
  return (
    <>
      <TextArea
        aria-label="What you sent"
        placeholder="Reply opens your mail program. Paste what you sent here, so that colleagues see it."
        value={replyDraft.draft.text}
        readOnly={isSending}
        onText={(text) => replyDraft.edit(() => ({ text }))}
      />
      <ErrorText text={problem} />
      <div className={FOOTER_CLASS}>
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
