import type { OtherPage } from "@compiler/assemble/pages";
import { Outlet, useMatches } from "react-router-dom";
import { useVisitSource } from "~/contact/visit-source";
import type { Loaded } from "~/routing/route-types";
import { site } from "~/routing/site.server";
import { SiteFrame } from "~/site/frame/site-frame";

export const loader = () => site.frame;

export default function SiteLayout({ loaderData: { entries, footer } }: Loaded<typeof loader>) {
  useVisitSource();
  // On the page of social accounts, the footer repeats all of their icons.
  const { social } = (useMatches().at(-1)?.loaderData ?? {}) as Partial<OtherPage>;
  return (
    <SiteFrame entries={entries} footer={social?.length ? { ...footer, social } : footer}>
      <Outlet />
    </SiteFrame>
  );
}
