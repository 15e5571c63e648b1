import { MapPin } from "lucide";
import { useState } from "react";
import streets from "~/art/streets.svg";
import { office } from "~/content/pages/location";
import { ExternalLink } from "~/site/links/external-link";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { mapLinks } from "./map-links";

// The button that had the focus is gone once the map is there.
const takeFocus = (frame: HTMLIFrameElement | null) => frame?.focus();

/** A drawing until the visitor asks for the map, so that no third party is contacted unasked. */
export function MapPanel() {
  const [isLoaded, setIsLoaded] = useState(false);
  const { title, load, notice, open } = office.map;

  if (isLoaded) {
    return (
      <iframe
        ref={takeFocus}
        title={title}
        src={mapLinks.embed}
        className="h-125 w-full rounded-lg bg-mist"
      />
    );
  }
  return (
    <div className="on-ink relative isolate flex h-125 flex-col items-center justify-end overflow-hidden rounded-lg p-4 md:p-6">
      <img src={streets} alt="" className="absolute inset-0 -z-1 size-full object-cover" />
      <span className="my-auto grid size-16 place-items-center rounded-full bg-brand text-ink ring-16 ring-brand/15">
        <Icon node={MapPin} size={28} />
      </span>
      <div className="flex w-full flex-wrap items-center justify-between gap-4 rounded-md border border-ink-line bg-ink p-5">
        <p className="text-ui">
          {notice}
          <ExternalLink href={mapLinks.page} className="mt-1 block w-fit font-medium text-brand underline">
            {open}
          </ExternalLink>
        </p>
        <Button
          variant="primaryOnInk"
          className="max-sm:w-full noscript:hidden"
          onClick={() => setIsLoaded(true)}
        >
          {load}
        </Button>
      </div>
    </div>
  );
}
