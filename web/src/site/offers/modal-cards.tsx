import { Plus } from "lucide";
import { useRef } from "react";
import type { Offer } from "@schema/service";
import { CardList } from "~/site/cards/card-list";
import { lazyComponent } from "~/browser/lazy";
import { IconWell } from "~/site/pictures/icon-well";
import { Icon } from "~/ui/icon";
import { Deliverables } from "./deliverables";
import { useOpenOffer } from "./use-open-offer";

const OfferModal = lazyComponent(() => import("./offer-modal"));

export function ModalCards({ items, topic }: { items: Offer[]; topic: string }) {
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
              <IconWell node={icon} />
              <span className="grid size-8 place-items-center rounded-full border border-line-strong text-action transition-colors group-hover:border-action group-hover:bg-action group-hover:text-white noscript:hidden">
                <Icon node={Plus} />
              </span>
            </div>
            <h3 className="mt-5 text-h4 md:mt-7">
              <button
                type="button"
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
