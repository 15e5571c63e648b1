import type { NotFoundPage } from "@compiler/assemble/pages";
import { Navigate, parsePath, useLocation } from "react-router-dom";
import { useHydrated } from "~/browser/use-hydrated";
import { SiteLink } from "~/site/links/site-link";
import { PageHero } from "~/site/sections/page-hero";
import { buttonClass } from "~/ui/button";
import { closestPage } from "./closest-page";

export function NotFound({ title, hero, exits, pages, groups }: NotFoundPage) {
  const { pathname, search, hash } = useLocation();
  // One HTML file answers every unknown address, so the guess waits for the browser.
  const isHydrated = useHydrated();
  const group = isHydrated && groups.find(({ id }) => id === pathname.toLowerCase().replace(/[^a-z]/g, ""));
  if (group) return <Navigate to={{ ...parsePath(group.path), search }} replace />;
  const closest = isHydrated ? closestPage(pathname, pages) : undefined;
  if (closest?.isCertain) return <Navigate to={closest.path + search + hash} replace />;

  return (
    <PageHero {...hero} trail={{ current: title }}>
      {exits.map(({ name, path }, index) => (
        <SiteLink
          key={path}
          to={path}
          className={buttonClass({ variant: index === 0 ? "primaryOnInk" : "secondaryOnInk" })}
        >
          {name}
        </SiteLink>
      ))}
      <p role="status" className="mt-3 min-h-8 w-full text-lead">
        {closest && (
          <SiteLink to={closest.path} className="font-medium text-brand underline underline-offset-4">
            Did you mean {closest.name}?
          </SiteLink>
        )}
      </p>
    </PageHero>
  );
}
