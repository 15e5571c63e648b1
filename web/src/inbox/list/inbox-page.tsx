import { Plus } from "lucide";
import { useEffect, useState } from "react";
import { Link } from "react-router-dom";
import { formatNumber } from "@contract/figures";
import { paths } from "@schema/paths";
import { lazyComponent } from "~/browser/lazy";
import { Button } from "~/inbox/components/buttons";
import { focusPageTitle, Page } from "~/inbox/components/page";
import { useCounts, useSearch, useView } from "~/inbox/data/lists";
import { useMailSetup, useTeam } from "~/inbox/data/team";
import { ExportButton } from "~/inbox/export/export-button";
import { pathTo, useInboxParams } from "~/inbox/search/params";
import type { Sortable } from "~/inbox/search/scope";
import { NOTICES_ARE_OFF } from "~/inbox/wording/names";
import { VIEW_LABELS } from "~/inbox/wording/views";
import { Banner } from "~/ui/banner";
import { DesktopNotificationSwitch } from "./arrivals";
import { findCardLink } from "./card";
import type { Typed } from "./enquiry-dialog";
import { MessageList, NoMessages } from "./message-list";
import { Toolbar } from "./toolbar";

const EnquiryDialog = lazyComponent(() => import("./enquiry-dialog"));

/** Logs a call or a visit. What was typed survives Escape, since the caller may have hung up by then. */
function NewEnquiry({ onLogged }: { onLogged: (id: string) => void }) {
  const [isOpen, setIsOpen] = useState(false);
  const [typed, setTyped] = useState<Typed>({});

  function finish() {
    setTyped({});
    setIsOpen(false);
  }

  return (
    <>
      <Button icon={Plus} onClick={() => setIsOpen(true)} className="max-sm:w-11 max-sm:px-0">
        <span className="max-sm:sr-only">New enquiry</span>
      </Button>
      {isOpen && (
        <EnquiryDialog
          onDismiss={() => setIsOpen(false)}
          typed={typed}
          onType={setTyped}
          onCancel={finish}
          onLogged={(id) => {
            finish();
            onLogged(id);
          }}
        />
      )}
    </>
  );
}

const MessageDialog = lazyComponent(() => import("~/inbox/message/message-dialog"));

export function InboxPage() {
  const { params, go, type } = useInboxParams();
  const search = useSearch(params);
  const view = useView(params, !search);
  const results = search ?? view;
  const list = { params, go, results };
  const unread = useCounts().inbox;
  const { canSendMail, isAdmin } = useTeam();
  const mail = useMailSetup();
  const trouble = canSendMail
    ? mail.mailbox?.isFailing &&
      "The mailbox has not been fetched for over 15 minutes, so answers may be waiting there."
    : NOTICES_ARE_OFF;

  const listPath = pathTo({ ...params, messageId: null });
  useEffect(() => void scrollTo({ top: 0 }), [listPath]);

  // By order rather than by index, because the open message may have left the list.
  function findNeighbours(message: Sortable) {
    const { order } = results;
    return {
      previous: results.messages.findLast((other) => other.id !== message.id && order(other, message) < 0),
      next: results.messages.find((other) => other.id !== message.id && order(other, message) > 0),
    };
  }

  function returnToList(message?: Sortable) {
    const { next, previous } = message ? findNeighbours(message) : {};
    const card = findCardLink(message?.id) ?? findCardLink(next?.id) ?? findCardLink(previous?.id);
    if (card) card.focus({ preventScroll: true });
    else focusPageTitle();
  }

  function step({ id }: Sortable) {
    // Scrolling the list behind the dialog also loads more of it.
    findCardLink(id)?.scrollIntoView({ block: "nearest" });
    go({ messageId: id }, { replace: true });
  }

  return (
    <Page
      title={VIEW_LABELS[params.view].name}
      badge={params.view === "inbox" && unread ? `${formatNumber(unread)} new` : undefined}
      tools={
        <>
          <DesktopNotificationSwitch />
          {isAdmin && <ExportButton params={params} />}
          <NewEnquiry onLogged={(messageId) => go({ messageId })} />
        </>
      }
    >
      {trouble && (
        <Banner tone="note" className="mt-4">
          {trouble}{" "}
          {isAdmin && (
            <Link to={`${paths.settings}#mail`} className="font-medium underline">
              More in Settings
            </Link>
          )}
        </Banner>
      )}
      <Toolbar params={params} go={go} onType={type} />
      {results.messages.length > 0 ? (
        <MessageList key={pathTo({ ...params, search: "", messageId: null })} {...list} />
      ) : (
        <NoMessages {...list} />
      )}
      {params.messageId && (
        <MessageDialog
          id={params.messageId}
          params={params}
          findNeighbours={findNeighbours}
          onStep={step}
          onClose={() => go({ messageId: null })}
          onClosed={returnToList}
        />
      )}
    </Page>
  );
}
