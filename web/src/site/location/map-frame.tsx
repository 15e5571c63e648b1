import { useEffect, useEffectEvent, useRef } from "react";
import type { OfficeCard } from "@compiler/assemble/company";
import { ExternalLink } from "~/site/links/external-link";
import { mapWords } from "~/wording/map";

export type OfficeMap = NonNullable<OfficeCard["map"]>;

const PATIENCE_MS = 20_000;

/** A browser hides a frame's failure, so its host is asked too. An error page stays hidden, hence the line below. */
export function MapFrame({ map, onFail }: { map: OfficeMap; onFail: () => void }) {
  const { title, missing, open } = mapWords;
  const frame = useRef<HTMLIFrameElement>(null);
  const timer = useRef(0);
  const fail = useEffectEvent(onFail);

  useEffect(() => {
    // The button that had the focus is gone.
    frame.current?.focus();
    fetch(map.embed, { method: "HEAD", mode: "no-cors", credentials: "omit" }).catch(() => fail());
    timer.current = window.setTimeout(() => fail(), PATIENCE_MS);
    return () => clearTimeout(timer.current);
  }, [map.embed]);

  return (
    <div>
      <iframe
        ref={frame}
        title={title(map.street)}
        src={map.embed}
        className="h-125 w-full rounded-lg bg-mist"
        onLoad={() => clearTimeout(timer.current)}
      />
      <p className="mt-3 text-ui">
        {missing}{" "}
        <ExternalLink href={map.page} className="link underline">
          {open}
        </ExternalLink>
      </p>
    </div>
  );
}
