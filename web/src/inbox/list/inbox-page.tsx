import type { Message } from "@contract/message";
import { useEffect } from "react";
import { Link } from "react-router-dom";
import { paths } from "~/content/paths";
import { useBadges, useTeam } from "~/inbox/data/inbox-context";
import { orderOf } from "~/inbox/data/matching";
import { MessageDialog } from "~/inbox/message/message-dialog";
import { DesktopNotificationSwitch } from "~/inbox/parts/desktop-notifications";
import { focusPageTitle, Page } from "~/inbox/parts/page";
import { pathTo } from "~/inbox/parts/place";
import { VIEW_LOOKS } from "~/inbox/parts/views";
import { figure, NOTICES_ARE_OFF } from "~/inbox/parts/words";
import { Banner } from "~/ui/banner";
import { cardLinkOf } from "./card";
import { ExportButton } from "./export-button";
import { MessageList } from "./message-list";
import { NoMessages } from "./no-messages";
import { Toolbar } from "./toolbar";
import { usePlace } from "./use-place";
import { useResults } from "./use-results";

export function InboxPage() {
  const { place, go, type } = usePlace();
  const results = useResults(place);
  const unread = useBadges().inbox;
  const { canSendMail } = useTeam();

  const list = pathTo({ ...place, messageId: null });
  useEffect(() => void scrollTo({ top: 0 }), [list]);

  // By order rather than by index, because the open message may have left the list.
  function neighboursOf(message: Message) {
    const order = orderOf(results.scope);
    return {
      previous: results.messages.findLast((other) => other.id !== message.id && order(other, message) < 0),
      next: results.messages.find((other) => other.id !== message.id && order(other, message) > 0),
    };
  }

  function returnToList(message?: Message) {
    const { next, previous } = message ? neighboursOf(message) : {};
    const card = cardLinkOf(message?.id) ?? cardLinkOf(next?.id) ?? cardLinkOf(previous?.id);
    if (card) card.focus({ preventScroll: true });
    else focusPageTitle();
  }

  function step({ id }: Message) {
    // The list follows behind the dialog, which also loads more of it.
    cardLinkOf(id)?.scrollIntoView({ block: "nearest" });
    go({ messageId: id }, { replace: true });
  }

  return (
    <Page
      title={VIEW_LOOKS[place.view].name}
      badge={
        place.view === "inbox" &&
        Boolean(unread) && (
          <span className="rounded-full bg-action px-2.5 py-0.5 text-meta font-medium text-white">
            {figure(unread ?? 0)} new
          </span>
        )
      }
      tools={
        <>
          <DesktopNotificationSwitch />
          <ExportButton scope={results.scope} place={place} />
        </>
      }
    >
      {!canSendMail && (
        <Banner tone="note" className="mt-4">
          {NOTICES_ARE_OFF}{" "}
          <Link to={paths.settings} className="font-medium underline">
            More in Settings
          </Link>
        </Banner>
      )}
      <Toolbar place={place} go={go} onType={type} />
      {results.messages.length > 0 ? (
        <MessageList
          key={pathTo({ ...place, search: "", messageId: null })}
          place={place}
          go={go}
          results={results}
        />
      ) : (
        <NoMessages place={place} go={go} results={results} />
      )}
      {place.messageId && (
        <MessageDialog
          id={place.messageId}
          place={place}
          neighboursOf={neighboursOf}
          onStep={step}
          onClose={() => go({ messageId: null })}
          onClosed={returnToList}
        />
      )}
    </Page>
  );
}
