import { ChevronDown, Plus } from "lucide";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPath, useLocation, useNavigate } from "react-router-dom";
import type { ServicePage } from "@compiler/assemble/catalogue";
import type { Offer } from "@schema/service";
import { lazyComponent } from "~/browser/lazy";
import { getOpenDialog } from "~/site/frame/navigation";
import { IconTile } from "~/site/pictures";
import { CardList } from "~/site/sections/card-list";
import { AsideSection, HeadedSection } from "~/site/sections/section";
import { Icon } from "~/ui/icon";
import { TaggedCards } from "~/site/sections/tagged-cards";
import { Deliverables } from "./deliverables";

type OffersSectionProps = NonNullable<ServicePage["offers"]> & { topic: string };

export function OffersSection({ layout, items, topic, ...intro }: OffersSectionProps) {
  return layout === "modal" || layout === "expandable" ? (
    <AsideSection id="services" {...intro}>
      {layout === "modal" ? <ModalCards items={items} topic={topic} /> : <ExpandableCards items={items} />}
    </AsideSection>
  ) : (
    <HeadedSection id="services" {...intro}>
      <TaggedCards items={items} numbered={layout === "numbered"} />
    </HeadedSection>
  );
}

/** Disclosures that share a name: the browser keeps one open at a time. */
function ExpandableCards({ items }: { items: Offer[] }) {
  return (
    <CardList className="grid gap-3">
      {items.map(({ icon, title, text, detail, deliverables }) => (
        <li key={title}>
          <details
            name="offers"
            className="group rounded-lg border border-line bg-white transition-colors [interpolate-size:allow-keywords] details-content:h-0 details-content:overflow-clip details-content:transition-[height,content-visibility] details-content:transition-discrete details-content:duration-450 open:border-action open:details-content:h-auto hover:border-action motion-reduce:details-content:transition-none"
          >
            <summary className="flex gap-4 rounded-lg p-5 md:items-center md:gap-5 md:p-6">
              <IconTile node={icon} className="group-open:bg-action group-open:text-white" />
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

const OfferModal = lazyComponent(() => import("./offer-modal"));

function ModalCards({ items, topic }: { items: Offer[]; topic: string }) {
  const [openIndex, setOpenIndex] = useOpenOffer();
  const opener = useRef<HTMLButtonElement>(null);

  return (
    <>
      <CardList
        className="grid gap-4 md:grid-cols-2"
        onPointerEnter={OfferModal.preload}
        onFocus={OfferModal.preload}
      >
        {items.map(({ icon, title, text, detail, deliverables }, index) => (
          <li
            key={title}
            className="group relative rounded-lg border border-line bg-white p-6 transition-[border-color,box-shadow] hover:border-action hover:shadow-lift md:p-7 md:last:odd:col-span-2"
          >
            <div className="flex items-center justify-between">
              <IconTile node={icon} />
              <span className="grid size-8 place-items-center rounded-full border border-line-strong text-action transition-colors group-hover:border-action group-hover:bg-action group-hover:text-white noscript:hidden">
                <Icon node={Plus} />
              </span>
            </div>
            <h3 className="mt-5 text-h4 md:mt-7">
              <button
                type="button"
                // A modal that a reload reopened was opened by no click.
                ref={(button) => void (index === openIndex && (opener.current ??= button))}
                aria-haspopup="dialog"
                className="text-left outline-none after:absolute after:-inset-px after:rounded-lg after:outline-offset-2 after:outline-action focus-visible:after:outline-2 focus-visible:after:outline-solid noscript:after:hidden"
                onClick={(event) => {
                  opener.current = event.currentTarget;
                  setOpenIndex(index);
                }}
              >
                {title}
              </button>
            </h3>
            <p className="mt-2 text-card">{text}</p>
            {/* Without a script no modal can open, so its copy stands in the card. */}
            <div className="hidden noscript:block">
              <p className="mt-4 text-card text-ink">{detail}</p>
              <Deliverables items={deliverables} />
            </div>
          </li>
        ))}
      </CardList>
      {openIndex !== undefined && (
        <OfferModal
          {...{ items, topic, opener }}
          index={openIndex}
          onChange={setOpenIndex}
          onLoadError={() => setOpenIndex(undefined)}
        />
      )}
    </>
  );
}

/** Which card's modal is open. That is an entry of the tab's history, so Back closes it. */
function useOpenOffer() {
  const location = useLocation();
  const navigate = useNavigate();
  const index = getOpenDialog(location);

  // The screen follows history a moment later. A press in that moment waits for it, or history would move twice.
  const shownEntry = useRef<unknown>(undefined);
  const queued = useRef<[dialog: number | undefined]>(undefined);

  function show(dialog: number | undefined) {
    const isBehind = history.state !== shownEntry.current;
    queued.current = isBehind ? [dialog] : undefined;
    if (isBehind || dialog === index) return;
    shownEntry.current = undefined;
    if (dialog === undefined) void navigate(-1);
    else void navigate(createPath(location), { state: { dialog }, replace: index !== undefined });
  }

  const catchUp = useEffectEvent(() => {
    shownEntry.current = history.state;
    if (queued.current) show(...queued.current);
  });
  useLayoutEffect(() => catchUp(), [location]);

  return [index, show] as const;
}
