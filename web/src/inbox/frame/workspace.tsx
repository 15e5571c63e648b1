import type { User } from "@contract/user";
import { useEffect, useMemo, useState } from "react";
import { Outlet, useLocation } from "react-router-dom";
import type { TopicGroup } from "~/content/topics";
import { InboxContext } from "~/inbox/data/inbox-context";
import { openInbox } from "~/inbox/data/open-inbox";
import { useLive } from "~/inbox/data/use-live";
import { focusPageTitle, Page } from "~/inbox/parts/page";
import { useShortcuts } from "~/inbox/parts/shortcuts";
import { Failed, Loading } from "~/inbox/parts/state";
import { buttonClass } from "~/ui/button";
import { ArrivalAlerts } from "./arrival-alerts";
import { ShortcutSheet } from "./shortcut-sheet";
import { SidePanel } from "./side-panel";
import { Toasts } from "./toasts";
import { TopBar } from "./top-bar";

/** An admin's dashboard: one connection for all its pages, and the frame around them. */
export function Workspace({ user, topicGroups }: { user: User; topicGroups: TopicGroup[] }) {
  const [source, setSource] = useState(() => openInbox(user.id));
  const { value: inbox, hasFailed } = useLive(source);
  const context = useMemo(() => inbox && { ...inbox, user, topicGroups }, [inbox, user, topicGroups]);

  const [showsShortcuts, setShowsShortcuts] = useState(false);
  useShortcuts({ help: () => setShowsShortcuts(true) });

  const { pathname } = useLocation();
  useEffect(focusPageTitle, [pathname]);

  return (
    <InboxContext value={context}>
      <div data-dashboard className="min-h-dvh bg-mist text-ui lg:grid lg:grid-cols-[15.5rem_minmax(0,1fr)]">
        <a href="#main" className={buttonClass({ className: "fixed top-2 left-2 z-30 not-focus:sr-only" })}>
          Skip to content
        </a>
        <TopBar user={user} />
        <div className="bg-ink *:sticky *:top-0 max-lg:hidden">
          <SidePanel user={user} onShowShortcuts={() => setShowsShortcuts(true)} />
        </div>
        <main id="main" className="px-4 pt-3.5 pb-24 md:px-8 md:pt-6">
          {context ? (
            <>
              <Outlet />
              <ArrivalAlerts />
            </>
          ) : (
            <Page title="Inbox">
              {hasFailed ? <Failed onRetry={() => setSource(openInbox(user.id))} /> : <Loading />}
            </Page>
          )}
        </main>
        <Toasts />
        {showsShortcuts && <ShortcutSheet onClose={() => setShowsShortcuts(false)} />}
      </div>
    </InboxContext>
  );
}
