import { Navigate, parsePath, useLocation } from "react-router-dom";
import { useHydrated } from "~/browser/use-hydrated";
import { notFound } from "~/content/pages/not-found";
import { SiteLink } from "~/site/links/site-link";
import { pageMeta } from "~/site/meta/page-meta";
import { closestPage } from "~/site/not-found/closest-page";
import { groupAt } from "~/site/not-found/group-at";
import { PageHero } from "~/site/sections/page-hero";
import { buttonClass } from "~/ui/button";
import type { Route } from "./+types/not-found";

export const meta = () => pageMeta({ ...notFound, noindex: true });

export default function NotFound({ matches: [, layout] }: Route.ComponentProps) {
  const { pathname, search, hash } = useLocation();
  // One HTML file answers every unknown address, so the guess waits for the browser.
  const isHydrated = useHydrated();
  const group = isHydrated && groupAt(pathname);
  if (group) return <Navigate to={{ ...parsePath(group), search }} replace />;
  const closest = isHydrated ? closestPage(pathname, layout.loaderData.allPages) : undefined;
  if (closest?.isCertain) return <Navigate to={closest.path + search + hash} replace />;

  return (
    <PageHero {...notFound.hero} trail={{ current: notFound.title }}>
      {notFound.exits.map(({ name, path }, index) => (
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
            {notFound.suggest(closest.name)}
          </SiteLink>
        )}
      </p>
    </PageHero>
  );
}
