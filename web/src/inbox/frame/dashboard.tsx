import { LoaderCircle } from "lucide";
import { Navigate } from "react-router-dom";
import { useCurrentUser } from "~/auth/current-user";
import { company } from "~/content/company";
import { paths } from "~/content/paths";
import type { TopicGroup } from "~/content/topics";
import { InboxProvider } from "~/inbox/data/connection";
import { Icon } from "~/ui/icon";
import { Workspace } from "./workspace";

/** Only a courtesy to strangers: the API and the Firestore rules are what keep them out. */
export function Dashboard({ topicGroups }: { topicGroups: TopicGroup[] }) {
  const { user, isLoading, choseToLeave } = useCurrentUser({ isNeeded: true });
  if (user?.role === "admin") {
    return (
      <InboxProvider key={user.id} user={user} topicGroups={topicGroups}>
        <Workspace user={user} />
      </InboxProvider>
    );
  }

  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-4 bg-mist">
      <title>{`Dashboard | ${company.name}`}</title>
      <Icon node={LoaderCircle} size={24} className="animate-spin text-action noscript:hidden" />
      <h1 className="sr-only">Dashboard</h1>
      <noscript>The dashboard needs JavaScript.</noscript>
      {!isLoading && <Navigate to={choseToLeave ? paths.login : paths.home} replace />}
    </main>
  );
}
