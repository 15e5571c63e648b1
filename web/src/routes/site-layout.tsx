import type { OtherPage } from "@compiler/assemble/pages";
import { Outlet, useMatches } from "react-router-dom";
import { useVisitSource } from "~/contact/visit-source";
import { pack, unpack, type Loaded, type Packed } from "~/routing/packed";
import { site } from "~/routing/site.server";
import { SiteFrame } from "~/site/frame/site-frame";

export const loader = () => pack(site.frame);

export default function SiteLayout({ loaderData }: Loaded<typeof loader>) {
  const { entries, footer } = unpack(loaderData);
  useVisitSource();
  // On the page of social accounts, the footer repeats all of their icons.
  const page = useMatches().at(-1)?.loaderData as Packed<Partial<OtherPage>> | null | undefined;
  const social = page ? unpack(page).social : undefined;
  return (
    <SiteFrame entries={entries} footer={social?.length ? { ...footer, social } : footer}>
      <Outlet />
    </SiteFrame>
  );
}
