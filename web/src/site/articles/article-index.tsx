import { ArrowRight, Rss } from "lucide";
import type { ArticleCard } from "@compiler/assemble/articles";
import type { ArticleList } from "@compiler/assemble/site";
import { paths } from "@schema/paths";
import { SiteLink } from "~/site/links";
import { Picture } from "~/site/pictures";
import { ArticleCards, Dateline } from "~/site/sections/article-cards";
import { ClosingBand } from "~/site/sections/section";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";

export function ArticleIndex({ hero, latest, base, categories, cards, newer, older, closing }: ArticleList) {
  const turns = Object.entries({ "Newer articles": newer, "Older articles": older });
  return (
    <>
      <header className="on-ink">
        <div className="wrap py-10 lg:py-16">
          <div className="grid items-baseline justify-between gap-x-8 gap-y-4 lg:flex">
            <h1 className="text-h1">{hero.heading}</h1>
            <p className="text-lead">{hero.lead}</p>
          </div>
          {latest && <Latest {...latest} />}
        </div>
      </header>
      <div className="wrap pt-8 pb-16 lg:pt-14 lg:pb-22">
        <div className="flex items-start gap-7 text-card shadow-[inset_0_-1px_var(--color-line)]">
          <nav aria-label="Categories" className="flex min-w-0 flex-1 flex-wrap gap-x-7">
            {[{ name: "All", path: paths.articles }, ...categories].map(({ name, path }) => (
              <SiteLink
                key={path}
                to={path}
                aria-current={path === base || undefined}
                className="py-3 wrap-anywhere -outline-offset-2 hover:text-ink aria-[current]:font-medium aria-[current]:text-ink aria-[current]:shadow-[inset_0_-2px_var(--color-action)]"
              >
                {name}
              </SiteLink>
            ))}
          </nav>
          <a href={paths.feed} className="link flex items-center gap-1.5 py-3">
            <Icon node={Rss} />
            Feed
          </a>
        </div>
        {cards.length > 0 && <ArticleCards cards={cards} titleTag="h2" />}
        {(newer ?? older) && (
          <nav aria-label="More articles" className="mt-14 flex flex-wrap justify-center gap-3">
            {turns.map(
              ([name, path]) =>
                path && (
                  <SiteLink key={name} to={path} className={buttonClass({ variant: "secondary" })}>
                    {name}
                  </SiteLink>
                ),
            )}
          </nav>
        )}
      </div>
      {closing && <ClosingBand {...closing} />}
    </>
  );
}

function Latest(card: ArticleCard) {
  const { path, title, summary, category, picture } = card;
  return (
    <div className="group relative mt-10 grid grid-cols-1 items-center gap-6 rounded-lg bg-ink-raised p-6 lg:grid-cols-[1fr_min(560px,46%)] lg:gap-12 lg:py-4 lg:pr-10 lg:pl-12">
      <div className="wrap-anywhere lg:py-8">
        <p className="eyebrow">Latest{category && ` · ${category}`}</p>
        <h2 className="mt-4 max-w-130 text-h2 text-[28px] lg:text-[40px]">
          <SiteLink to={path} className="after:absolute after:inset-0">
            {title}
          </SiteLink>
        </h2>
        <p className="mt-4 max-w-125 text-lead">{summary}</p>
        <p className="mt-8 text-card text-on-ink-muted">
          <Dateline {...card} />
        </p>
        <p
          aria-hidden
          className="mt-7 flex items-center gap-1.5 font-medium text-brand group-hover:underline"
        >
          Read the article
          <Icon node={ArrowRight} />
        </p>
      </div>
      {picture && (
        <Picture
          source={picture}
          priority
          drawing="m-auto w-auto lg:h-95 object-contain"
          photo="aspect-3/2 w-full rounded-md lg:my-6"
        />
      )}
    </div>
  );
}
