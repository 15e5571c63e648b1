import { formatNumber } from "@contract/figures";
import { useEffect } from "react";
import { Link } from "react-router-dom";
import { paths } from "~/routing/paths";
import { DesktopNotificationSwitch } from "~/inbox/arrivals/desktop-notifications";
import type { Sortable } from "~/inbox/data/results";
import { useCounts } from "~/inbox/data/use-counts";
import { useSearch } from "~/inbox/data/use-search";
import { useTeam } from "~/inbox/data/use-team";
import { useView } from "~/inbox/data/use-view";
import { ExportButton } from "~/inbox/export/export-button";
import { pathTo } from "~/inbox/navigation/params";
import { useInboxParams } from "~/inbox/navigation/use-inbox-params";
import { VIEW_LOOKS } from "~/inbox/navigation/views";
import { deferred } from "~/inbox/loading/deferred";
import { focusPageTitle, Page } from "~/inbox/page/page";
import { NOTICES_ARE_OFF } from "~/inbox/wording/words";
import { Banner } from "~/ui/banner";
import { cardLinkOf } from "./card";
import { MessageList } from "./message-list";
import { NewEnquiry } from "./new-enquiry";
import { NoMessages } from "./no-messages";
import { Toolbar } from "./toolbar";

const MessageDialog = deferred(() => import("~/inbox/message/message-dialog"));

export function InboxPage() {
  const { params, go, type } = useInboxParams();
  const search = useSearch(params);
  const view = useView(params, !search);
  const results = search ?? view;
  const unread = useCounts().inbox;
  const { canSendMail, mail, isAdmin } = useTeam();
  const trouble = canSendMail
    ? mail.mailbox?.isFailing &&
      "The mailbox has not been fetched for over 15 minutes, so answers may be waiting there."
    : NOTICES_ARE_OFF;

  const list = pathTo({ ...params, messageId: null });
  useEffect(() => void scrollTo({ top: 0 }), [list]);

  // By order rather than by index, because the open message may have left the list.
  function neighboursOf(message: Sortable) {
    const { order } = results;
    return {
      previous: results.messages.findLast((other) => other.id !== message.id && order(other, message) < 0),
      next: results.messages.find((other) => other.id !== message.id && order(other, message) > 0),
    };
  }

  function returnToList(message?: Sortable) {
    const { next, previous } = message ? neighboursOf(message) : {};
    const card = cardLinkOf(message?.id) ?? cardLinkOf(next?.id) ?? cardLinkOf(previous?.id);
    if (card) card.focus({ preventScroll: true });
    else focusPageTitle();
  }

  function step({ id }: Sortable) {
    // The list follows behind the dialog, which also loads more of it.
    cardLinkOf(id)?.scrollIntoView({ block: "nearest" });
    go({ messageId: id }, { replace: true });
  }

  return (
    <Page
      title={VIEW_LOOKS[params.view].name}
      badge={
        params.view === "inbox" &&
        Boolean(unread) && (
          <span className="rounded-full bg-action px-2.5 py-0.5 text-meta font-medium text-white">
            {formatNumber(unread ?? 0)} new
          </span>
        )
      }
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
        <MessageList
          key={pathTo({ ...params, search: "", messageId: null })}
          params={params}
          go={go}
          results={results}
        />
      ) : (
        <NoMessages params={params} go={go} results={results} />
      )}
      {params.messageId && (
        <MessageDialog
          id={params.messageId}
          params={params}
          neighboursOf={neighboursOf}
          onStep={step}
          onClose={() => go({ messageId: null })}
          onClosed={returnToList}
        />
      )}
    </Page>
  );
}
