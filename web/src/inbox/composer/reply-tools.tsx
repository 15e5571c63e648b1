import { MessageSquareText, Paperclip } from "lucide";
import { useRef, useState } from "react";
import type { Message } from "@contract/message";
import { fillBlanks } from "@contract/reply";
import { useTeam } from "~/inbox/data/use-team";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { SavedReplyPicker } from "./saved-reply-picker";

const TOOL = "gap-1.5! px-2.5! font-normal! max-md:w-11 max-md:px-0!";

interface ReplyToolsProps {
  message: Message;
  onInsert: (text: string) => void;
  onAttach: (files: File[]) => void;
  onDone: () => void;
}

export function ReplyTools({
  message: { firstName, company, reference },
  onInsert,
  onAttach,
  onDone,
}: ReplyToolsProps) {
  const { user } = useTeam();
  const [isPicking, setIsPicking] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);

  function pick(text: string) {
    setIsPicking(false);
    onInsert(fillBlanks(text, { "first name": firstName, company, reference, writer: user.name }));
  }

  return (
    <div className="mr-auto flex">
      <Button variant="quiet" size="compact" className={TOOL} onClick={() => setIsPicking(true)}>
        <Icon node={MessageSquareText} />
        <span className="max-md:sr-only">Saved replies</span>
      </Button>
      <Button variant="quiet" size="compact" className={TOOL} onClick={() => chooser.current?.click()}>
        <Icon node={Paperclip} />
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
      {isPicking && <SavedReplyPicker onPick={pick} onClose={() => setIsPicking(false)} onClosed={onDone} />}
    </div>
  );
}
