import type { Message } from "@contract/message";
import { useRef, type KeyboardEvent } from "react";
import { isComposing } from "~/browser/is-composing";
import { Button } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";
import { Attachments } from "./attachments";
import { COMPOSER_FOOT, COMPOSER_PROBLEM, WRITING_AREA } from "./look";
import { ReplyTools } from "./reply-tools";
import type { ReplyDrafting } from "./use-reply-draft";
import { useSend } from "./use-send";
import { useUploads } from "./use-uploads";
import { useWritingSign } from "./use-writing-sign";

export interface ReplyFormProps {
  message: Message;
  drafting: ReplyDrafting;
  onSent: (sending: { marksHandled?: boolean }) => void;
}

export function ReplyForm({ message, drafting, onSent }: ReplyFormProps) {
  const { draft, edit } = drafting;
  const area = useRef<HTMLTextAreaElement>(null);
  const showWriting = useWritingSign(message.id);
  const { uploading, attach } = useUploads(message.id, drafting);
  const { send, isSending, problem, setProblem } = useSend(message, drafting, (sending) => {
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

  function sendWhenWhole(marksHandled: boolean) {
    if (uploading.length > 0)
      setProblem("Not sent: a file is still on its way. Send again when it is attached.");
    else send({ marksHandled });
  }

  function sendOnChord(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    if (!event.repeat) sendWhenWhole(event.shiftKey);
  }

  function takeFiles(event: { preventDefault: () => void }, { files, types }: DataTransfer) {
    // Text copied from a document comes with a picture of itself.
    if (files.length === 0 || types.includes("text/plain")) return;
    event.preventDefault();
    setProblem(attach([...files]));
  }

  return (
    <>
      <textarea
        ref={area}
        data-composer
        aria-label="Your reply"
        placeholder="Write a reply..."
        dir="auto"
        value={draft.text}
        readOnly={isSending}
        onChange={({ target }) => write(target.value)}
        onKeyDown={sendOnChord}
        onPaste={(event) => takeFiles(event, event.clipboardData)}
        onDrop={(event) => takeFiles(event, event.dataTransfer)}
        className={WRITING_AREA}
      />
      <Attachments
        files={draft.files}
        uploading={uploading}
        onRemove={({ id }) => edit(({ files }) => ({ files: files.filter((file) => file.id !== id) }))}
      />
      {problem && (
        <p role="alert" className={COMPOSER_PROBLEM}>
          {problem}
        </p>
      )}
      <div className={COMPOSER_FOOT}>
        <ReplyTools
          message={message}
          onInsert={insert}
          onAttach={(files) => setProblem(attach(files))}
          onDone={() => area.current?.focus()}
        />
        <Button
          variant="secondary"
          size="compact"
          className="max-md:px-2.5"
          disabled={isSending}
          onClick={() => sendWhenWhole(true)}
        >
          Send and mark as handled
        </Button>
        <SubmitButton size="compact" isSubmitting={isSending} onClick={() => sendWhenWhole(false)}>
          Send
        </SubmitButton>
      </div>
    </>
  );
}
