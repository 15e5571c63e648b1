import { Outlet, useRouteLoaderData } from "react-router-dom";
import { useVisitSource } from "~/contact/visit-source";
import { allPages, footerColumns, headerEntries } from "~/content/navigation";
import { footerSocialLinks, type SocialLink } from "~/content/social-links";
import { SiteFrame } from "~/site/frame/site-frame";
import type { Route } from "./+types/site-layout";

export function loader() {
  return {
    entries: headerEntries,
    footer: { columns: footerColumns, social: footerSocialLinks, year: new Date().getFullYear() },
    // For the 404 page, which can have no loader: there is no data file at an unknown address.
    allPages,
  };
}

export default function SiteLayout({ loaderData: { entries, footer } }: Route.ComponentProps) {
  useVisitSource();
  // On the social media page the footer repeats all of that page's icons.
  const social = useRouteLoaderData<SocialLink[]>("routes/social-media") ?? footer.social;
  return (
    <SiteFrame entries={entries} footer={{ ...footer, social }}>
      <Outlet />
    </SiteFrame>
  );
}
