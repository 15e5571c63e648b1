import { Outlet } from "react-router-dom";
import { footerColumns, headerEntries } from "~/content/navigation";
import { footerSocialLinks } from "~/content/social-links";
import { SiteFrame } from "~/site/frame/site-frame";
import type { Route } from "./+types/site-layout";

export function loader() {
  return {
    entries: headerEntries,
    footer: { columns: footerColumns, social: footerSocialLinks, year: new Date().getFullYear() },
  };
}

export default function SiteLayout({ loaderData: { entries, footer } }: Route.ComponentProps) {
  return (
    <SiteFrame entries={entries} footer={footer}>
      <Outlet />
    </SiteFrame>
  );
}
