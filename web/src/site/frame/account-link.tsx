import { useCurrentUser } from "~/auth/current-user";
import { frame } from "~/wording/frame";
import { paths } from "~/routing/paths";
import { SiteLink } from "~/site/links/site-link";
import { buttonClass, type ButtonLook } from "~/ui/button";

export function AccountLink(look: ButtonLook) {
  const isAdmin = useCurrentUser().user?.role === "admin";
  return (
    <SiteLink
      to={isAdmin ? paths.dashboard : paths.login}
      className={buttonClass({ variant: "secondaryOnInk", ...look })}
    >
      {isAdmin ? frame.dashboard : frame.logIn}
    </SiteLink>
  );
}
