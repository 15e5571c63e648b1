import { MapPin } from "lucide";
import { useState } from "react";

import { ExternalLink } from "~/site/links/external-link";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { mapWords } from "~/wording/map";
import { MapFrame, type OfficeMap } from "./map-frame";

/** A drawing until the visitor asks for the map, so that no third party is contacted unasked. */
export function MapPanel({ map, streets }: { map: OfficeMap; streets: string }) {
  const [state, setState] = useState<"unasked" | "asked" | "failed">("unasked");
  const { load, notice, open, failed } = mapWords;

  if (state === "asked") return <MapFrame map={map} onFail={() => setState("failed")} />;
  return (
    <div className="on-ink relative isolate flex h-125 flex-col items-center justify-end overflow-hidden rounded-lg p-4 md:p-6">
      <img src={streets} alt="" className="absolute inset-0 -z-1 size-full object-cover" />
      <span className="my-auto grid size-16 place-items-center rounded-full bg-brand text-ink ring-16 ring-brand/15">
        <Icon node={MapPin} size={28} />
      </span>
      <div className="flex w-full flex-wrap items-center justify-between gap-4 rounded-md border border-ink-line bg-ink p-5">
        <p className="text-ui">
          {state === "failed" ? <strong role="alert">{failed}</strong> : notice}
          <ExternalLink href={map.page} className="mt-1 block w-fit font-medium text-brand underline">
            {open}
          </ExternalLink>
        </p>
        <Button
          variant="primaryOnInk"
          className="max-sm:w-full noscript:hidden"
          autoFocus={state === "failed"}
          onClick={() => setState("asked")}
        >
          {load}
        </Button>
      </div>
    </div>
  );
}
