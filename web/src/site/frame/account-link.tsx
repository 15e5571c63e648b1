import { isOnTeam } from "@contract/site";
import { useCurrentUser } from "~/auth/current-user";
import { paths } from "~/routing/paths";
import { SiteLink } from "~/site/links/site-link";
import { buttonClass, type ButtonLook } from "~/ui/button";
import { frame } from "~/wording/frame";

export function AccountLink(look: ButtonLook) {
  const hasInbox = isOnTeam(useCurrentUser().user);
  return (
    <SiteLink
      to={hasInbox ? paths.dashboard : paths.login}
      className={buttonClass({ variant: "secondaryOnInk", ...look })}
    >
      {hasInbox ? frame.dashboard : frame.logIn}
    </SiteLink>
  );
}
