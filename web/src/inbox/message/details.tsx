import type { Message } from "@contract/message";
import { Reply } from "lucide";
import type { Action } from "~/inbox/actions/actions";
import type { InboxParams } from "~/inbox/navigation/params";
import { Button, buttonClass } from "~/ui/button";
import { focusOnMount } from "~/ui/focus-on-mount";
import { Icon } from "~/ui/icon";
import { Facts } from "./facts";
import { History } from "./history";
import { Letter } from "./letter";
import { replyLink } from "./reply-link";
import { SameSender } from "./same-sender";
import { Triage } from "./triage";
import { useReadOnOpening } from "./use-read-on-opening";

interface DetailsProps {
  message: Message;
  params: InboxParams;
  mainAction?: Action;
  onAction: (action: Action) => void;
  onClose: () => void;
}

/** Mounted anew for each message. */
export function Details({ message, params, mainAction, onAction, onClose }: DetailsProps) {
  useReadOnOpening(message);

  return (
    <>
      <article
        ref={focusOnMount}
        tabIndex={-1}
        aria-label="Enquiry"
        data-printed
        className="flex flex-1 flex-col overflow-y-auto overscroll-contain outline-none"
      >
        <Letter message={message} />
        <div className="flex-1 border-t border-line bg-mist p-5 text-meta md:px-7">
          <Triage message={message} />
          <div className="mt-5.5 grid grid-cols-1 gap-7 md:grid-cols-[6fr_5fr] md:gap-5">
            <Facts message={message} />
            <History messageId={message.id} />
          </div>
          <SameSender message={message} params={params} />
        </div>
      </article>
      <div className="flex flex-wrap justify-end gap-x-1 gap-y-2 border-t border-line px-4 py-3 md:gap-2 md:px-7 print:hidden">
        <a
          href={replyLink(message)}
          className={buttonClass({ variant: "secondary", size: "compact", className: "mr-auto" })}
        >
          <Icon node={Reply} />
          Reply
        </a>
        <Button variant="quiet" size="compact" onClick={onClose}>
          Close
        </Button>
        {mainAction && (
          <Button size="compact" onClick={() => onAction(mainAction)}>
            <Icon node={mainAction.icon} />
            {mainAction.label}
          </Button>
        )}
      </div>
    </>
  );
}
