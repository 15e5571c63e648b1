import type { User } from "@contract/user";
import { useEffect, useState } from "react";
import { Outlet, useLocation } from "react-router-dom";
import { EraseDialog } from "~/inbox/actions/erase-dialog";
import { ArrivalAlerts } from "~/inbox/arrivals/arrival-alerts";
import { useConnection } from "~/inbox/data/connection";
import { useShortcuts } from "~/inbox/keyboard/shortcuts";
import { deferred, loadDeferred } from "~/inbox/loading/deferred";
import { focusPageTitle, Page } from "~/inbox/page/page";
import { Failed, Loading } from "~/inbox/page/state";
import { Toasts } from "~/inbox/toasts/toasts";
import { buttonClass } from "~/ui/button";
import { SidePanel } from "./side-panel";
import { TopBar } from "./top-bar";

const ShortcutSheet = deferred(() => import("~/inbox/keyboard/shortcut-sheet"));

/** The frame around the dashboard's pages, which show once the inbox is open. */
export function Workspace({ user }: { user: User }) {
  const { isOpen, hasFirstCards, hasFailed, retry } = useConnection();

  const [showsShortcuts, setShowsShortcuts] = useState(false);
  useShortcuts({ help: () => setShowsShortcuts(true) });

  const { pathname } = useLocation();
  useEffect(focusPageTitle, [pathname]);
  useEffect(() => (hasFirstCards ? loadDeferred() : undefined), [hasFirstCards, pathname]);

  return (
    <div data-dashboard className="min-h-dvh bg-mist text-ui lg:grid lg:grid-cols-[15.5rem_minmax(0,1fr)]">
      <a href="#main" className={buttonClass({ className: "fixed top-2 left-2 z-30 not-focus:sr-only" })}>
        Skip to content
      </a>
      <TopBar user={user} />
      <div className="bg-ink *:sticky *:top-0 max-lg:hidden">
        <SidePanel user={user} onShowShortcuts={() => setShowsShortcuts(true)} />
      </div>
      <main id="main" className="px-4 pt-3.5 pb-24 md:px-8 md:pt-6">
        {isOpen ? (
          <>
            <Outlet />
            <ArrivalAlerts />
            <EraseDialog />
          </>
        ) : (
          <Page title="Inbox">{hasFailed ? <Failed onRetry={retry} /> : <Loading />}</Page>
        )}
      </main>
      <Toasts />
      {showsShortcuts && <ShortcutSheet onClose={() => setShowsShortcuts(false)} />}
    </div>
  );
}
