import type { ArticleCard } from "@compiler/assemble/articles";
import { ArticleCards } from "~/site/cards/article-cards";
import { Section } from "./section";

export function ArticleSection({ heading, cards }: { heading: string; cards: ArticleCard[] }) {
  return (
    <Section>
      <h2 className="text-h2">{heading}</h2>
      <ArticleCards cards={cards} headingLevel="h3" />
    </Section>
  );
}
