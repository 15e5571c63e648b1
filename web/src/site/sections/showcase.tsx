import type { ServicePage } from "@compiler/assemble/catalogue";
import { CardList } from "~/site/cards/card-list";
import { Picture } from "~/site/pictures/picture";
import { HeadedSection } from "./section";

export function Showcase({ items, ...intro }: NonNullable<ServicePage["showcase"]>) {
  return (
    <HeadedSection {...intro}>
      <CardList className="grid gap-x-5 gap-y-10 md:grid-cols-3">
        {items.map(({ picture, title, text }) => (
          <li key={title}>
            {picture && (
              <Picture
                source={picture}
                columns={3}
                drawing="w-full rounded-lg bg-ink-raised p-4"
                photo="aspect-4/3 w-full rounded-lg"
              />
            )}
            <h3 className="mt-6 text-h4">{title}</h3>
            <p className="mt-2.5 text-card md:pr-5">{text}</p>
          </li>
        ))}
      </CardList>
    </HeadedSection>
  );
}
