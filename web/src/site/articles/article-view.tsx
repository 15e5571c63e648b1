import { useEffect, useState } from "react";
import type { ArticlePage } from "@compiler/assemble/site";
import { SiteLink } from "~/site/links";
import { Picture } from "~/site/pictures";
import { ArticleSection, Dateline } from "~/site/sections/article-cards";
import { Breadcrumbs } from "~/site/sections/page-hero";
import { RelatedPages } from "~/site/sections/page-links";
import { ClosingBand } from "~/site/sections/section";
import { labels } from "~/wording/site";
import { Prose } from "~/site/sections/prose";

export function ArticleView(article: ArticlePage) {
  const { path, title, summary, category, author, picture, parent, body, services, more, closing } = article;
  return (
    <>
      <header className="on-ink">
        <div className="wrap grid grid-cols-1 items-center gap-6 pt-10 pb-6 lg:min-h-125 lg:grid-cols-[minmax(0,7fr)_minmax(0,5.3fr)] lg:py-8">
          <div className="wrap-anywhere max-lg:pb-4">
            <Breadcrumbs parent={parent} current={category ?? "Article"} />
            <h1 className="mt-6 max-w-160 text-h1 text-[clamp(2.25rem,1.5rem+2.3vw,3.5rem)]">{title}</h1>
            <p className="mt-6 max-w-140 text-lead">{summary}</p>
            <p className="mt-8 text-card text-on-ink-muted">
              {author && (
                <>
                  <strong className="font-medium">{author}</strong> ·{" "}
                </>
              )}
              <Dateline {...article} />
            </p>
          </div>
          {picture && (
            <Picture source={picture} priority drawing="w-full" photo="aspect-4/3 w-full rounded-lg" />
          )}
        </div>
      </header>
      <div className="wrap grid grid-cols-1 items-start gap-6 py-10 lg:grid-cols-[220px_minmax(0,700px)] lg:gap-24 lg:py-20">
        {body.headings.length > 1 && <Contents path={path} headings={body.headings} />}
        <article className="lg:col-start-2">
          <Prose blocks={body.blocks} />
        </article>
      </div>
      <RelatedPages heading={labels.related} links={services} />
      {more.length > 0 && <ArticleSection heading="More to read" cards={more} />}
      {closing && <ClosingBand {...closing} />}
    </>
  );
}

/** Marks the last heading that has come up to the top third of the window. */
function Contents({ path, headings }: Pick<ArticlePage["body"], "headings"> & { path: string }) {
  const [current, setCurrent] = useState(headings[0]?.id);

  useEffect(() => {
    const hasPassed = ({ id }: { id: string }) =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? 0) < innerHeight / 3;
    const follow = () => setCurrent((headings.findLast(hasPassed) ?? headings[0])?.id);
    addEventListener("scroll", follow);
    return () => removeEventListener("scroll", follow);
  }, [headings]);

  return (
    <nav aria-label="On this page" className="pt-1.75 text-ui lg:sticky lg:top-26">
      <p className="eyebrow">On this page</p>
      <ol className="mt-4">
        {headings.map(({ id, text }) => (
          <li key={id}>
            <SiteLink
              to={`${path}#${id}`}
              prefetch="none"
              aria-current={id === current ? "location" : undefined}
              className="block py-1.75 pl-4 wrap-anywhere text-muted shadow-[inset_1px_0_var(--color-line)] hover:text-ink aria-[current]:font-medium aria-[current]:text-ink aria-[current]:shadow-[inset_2px_0_var(--color-action)]"
            >
              {text}
            </SiteLink>
          </li>
        ))}
      </ol>
    </nav>
  );
}
