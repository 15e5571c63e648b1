import { Navigate, useLocation } from "react-router-dom";
import { notFound } from "~/content/pages/not-found";
import { closestPage } from "~/site/closest-page";
import { pageMeta } from "~/site/page-meta";
import { PageHero } from "~/site/sections/page-hero";
import { SiteLink } from "~/site/site-link";
import { useHydrated } from "~/ui/use-hydrated";
import { buttonClass } from "~/ui/button";
import type { Route } from "./+types/not-found";

export const meta = () => pageMeta({ ...notFound, noindex: true });

export default function NotFound({ matches: [, layout] }: Route.ComponentProps) {
  const { pathname, search, hash } = useLocation();
  // One HTML file answers every unknown address, so the guess waits for the browser.
  const guess = useHydrated() ? closestPage(pathname, layout.loaderData.allPages) : undefined;
  if (guess?.isCertain) return <Navigate to={guess.path + search + hash} replace />;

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
        {guess && (
          <SiteLink to={guess.path} className="font-medium text-brand underline underline-offset-4">
            {notFound.suggest(guess.name)}
          </SiteLink>
        )}
      </p>
    </PageHero>
  );
}
