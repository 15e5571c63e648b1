import type { ArticlePage } from "@compiler/assemble/site";
import { Dateline } from "~/site/cards/article-cards";
import { Breadcrumbs } from "~/site/links/breadcrumbs";
import { Picture } from "~/site/pictures/picture";
import { ArticleSection } from "~/site/sections/article-section";
import { ClosingBand } from "~/site/sections/closing-band";
import { RelatedPages } from "~/site/sections/related-pages";
import { labels } from "~/wording/labels";
import { Contents } from "./contents";
import { Prose } from "./prose";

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
