import { LoaderCircle } from "lucide";
import { lazy, Suspense, useState } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { isOnTeam } from "@contract/site";
import { refreshCurrentUser, useCurrentUser } from "~/auth/current-user";
import type { LoginState } from "~/auth/login-state";
import { company } from "~/company/company";
import { EarlyOpening, earlyUser, InboxProvider, type SiteFacts } from "~/inbox/data/connection";
import { Failed } from "~/inbox/page/state";
import { paths } from "~/routing/paths";
import { Icon } from "~/ui/icon";
import { Workspace } from "./workspace";

const RequiredEnrolment = lazy(() => import("~/inbox/factor/required-enrolment"));

/** One object, since `Navigate` sets off again whenever its state is another. */
const HAS_ENDED: LoginState = { hasEnded: true };

/** Only a courtesy to strangers: the API and the Firestore rules are what keep them out. */
export function Dashboard({ site }: { site: SiteFacts }) {
  const { user, isLoading, hasFailed, choseToLeave } = useCurrentUser({
    isNeeded: true,
    shortcut: earlyUser,
  });
  const { pathname, search } = useLocation();
  const [wasInside, setWasInside] = useState(false);
  if (isOnTeam(user) && !wasInside) setWasInside(true);

  if (user?.mustEnrol && isOnTeam(user)) {
    return (
      <Suspense>
        <RequiredEnrolment email={user.email} />
      </Suspense>
    );
  }

  if (user && isOnTeam(user)) {
    return (
      <InboxProvider key={user.id} user={user} site={site}>
        <Workspace user={user} />
      </InboxProvider>
    );
  }

  if (hasFailed) {
    return (
      <main className="min-h-dvh bg-mist p-4 text-ui">
        <title>{`Dashboard | ${company.name}`}</title>
        <h1 className="sr-only">Dashboard</h1>
        <Failed onRetry={() => void refreshCurrentUser()} />
      </main>
    );
  }

  const exit =
    wasInside && !choseToLeave
      ? {
          to: `${paths.login}?${new URLSearchParams({ next: pathname + search })}`,
          state: HAS_ENDED,
        }
      : { to: choseToLeave ? paths.login : paths.home };
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 bg-mist">
      <title>{`Dashboard | ${company.name}`}</title>
      <Icon node={LoaderCircle} size={24} className="animate-spin text-action noscript:hidden" />
      <h1 className="sr-only">Dashboard</h1>
      <EarlyOpening />
      <noscript>The dashboard needs JavaScript.</noscript>
      {!isLoading && <Navigate {...exit} replace />}
    </main>
  );
}
