import type { ServicePage } from "~/content/types";
import { CardList } from "~/site/cards/card-list";
import { SceneImage } from "~/site/pictures/scene-image";
import { HeadedSection } from "./section";

export function Showcase({ items, ...intro }: NonNullable<ServicePage["showcase"]>) {
  return (
    <HeadedSection {...intro}>
      <CardList className="grid gap-x-5 gap-y-10 md:grid-cols-3">
        {items.map(({ scene, title, text }) => (
          <li key={title}>
            <SceneImage scene={scene} className="w-full rounded-lg bg-ink-raised p-4" />
            <h3 className="mt-6 text-h4">{title}</h3>
            <p className="mt-2.5 text-card md:pr-5">{text}</p>
          </li>
        ))}
      </CardList>
    </HeadedSection>
  );
}
