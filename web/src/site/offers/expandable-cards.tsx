import { ChevronDown } from "lucide";
import type { Offer } from "@schema/service";
import { CardList } from "~/site/cards/card-list";
import { IconWell } from "~/site/pictures/icon-well";
import { Icon } from "~/ui/icon";
import { Deliverables } from "./deliverables";

/** Disclosures that share a name: the browser keeps one open at a time. */
export function ExpandableCards({ items }: { items: Offer[] }) {
  return (
    <CardList className="grid gap-3">
      {items.map(({ icon, title, text, detail, deliverables }) => (
        <li key={title}>
          <details
            name="offers"
            className="group rounded-lg border border-line bg-white transition-colors [interpolate-size:allow-keywords] details-content:h-0 details-content:overflow-clip details-content:transition-[height,content-visibility] details-content:transition-discrete details-content:duration-450 open:border-action open:details-content:h-auto hover:border-action motion-reduce:details-content:transition-none"
          >
            <summary className="flex gap-4 rounded-lg p-5 md:items-center md:gap-5 md:p-6">
              <IconWell node={icon} className="group-open:bg-action group-open:text-white" />
              <div className="min-w-0 flex-1">
                <h3 className="text-h4">{title}</h3>
                <p className="mt-1 text-card">{text}</p>
              </div>
              <Icon
                node={ChevronDown}
                size={20}
                className="text-action transition-transform group-open:rotate-180"
              />
            </summary>
            <div className="px-5 pb-4 md:pr-16 md:pl-22">
              <p className="text-ink">{detail}</p>
              <Deliverables items={deliverables} />
            </div>
          </details>
        </li>
      ))}
    </CardList>
  );
}
