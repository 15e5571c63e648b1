import type { Point } from "@schema/sections";
import { CardGrid, ordinal } from "~/site/sections/card-list";
import { Icon } from "~/ui/icon";

type Card = Point & { tags: string[] };

export function TaggedCards({ items, numbered }: { items: Card[]; numbered?: boolean }) {
  return (
    <CardGrid className={items.length % 3 ? "md:grid-cols-2" : "md:grid-cols-3"}>
      {items.map(({ icon, title, text, tags }, index) => (
        <li key={title} className="flex flex-col p-6 lg:p-8">
          <div className="flex items-start justify-between text-action">
            {numbered && <span className="text-h2 leading-9 tabular-nums">{ordinal(index)}</span>}
            <Icon node={icon} size={36} className="stroke-[1.25]" />
          </div>
          <h3 className="mt-5 text-h4 md:mt-8">{title}</h3>
          <p className="mt-2.5 max-w-125 flex-1 text-card">{text}</p>
          <p className="mt-5 font-mono text-label text-muted">{tags.join(" · ")}</p>
        </li>
      ))}
    </CardGrid>
  );
}
