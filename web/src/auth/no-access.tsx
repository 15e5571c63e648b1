import { useLocation } from "react-router-dom";
import { isOnTeam } from "@contract/site";
import { Banner } from "~/ui/banner";
import { useCurrentUser, type TURNED_AWAY } from "./current-user";

export default function NoAccessNotice() {
  const state = useLocation().state as Partial<typeof TURNED_AWAY> | null;
  const { user } = useCurrentUser();
  if (!state?.wasTurnedAway || !user || isOnTeam(user)) return null;
  return (
    <div className="bg-ink">
      <div className="wrap pt-4">
        <Banner tone="note" role="alert">
          You are signed in as {user.email}, which is not on the team and cannot open the inbox. An admin can
          invite it.
        </Banner>
      </div>
    </div>
  );
}
