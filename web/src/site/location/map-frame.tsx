import { useEffect, useEffectEvent, useRef } from "react";
import { office } from "~/content/pages/location";
import { ExternalLink } from "~/site/links/external-link";
import { mapLinks } from "./map-links";

const PATIENCE_MS = 20_000;

/** A browser hides a frame's failure, so its host is asked too. An error page stays hidden, hence the line below. */
export function MapFrame({ onFail }: { onFail: () => void }) {
  const { title, missing, open } = office.map;
  const frame = useRef<HTMLIFrameElement>(null);
  const timer = useRef(0);
  const fail = useEffectEvent(onFail);

  useEffect(() => {
    // The button that had the focus is gone.
    frame.current?.focus();
    fetch(mapLinks.embed, { method: "HEAD", mode: "no-cors", credentials: "omit" }).catch(() => fail());
    timer.current = window.setTimeout(() => fail(), PATIENCE_MS);
    return () => clearTimeout(timer.current);
  }, []);

  return (
    <div>
      <iframe
        ref={frame}
        title={title}
        src={mapLinks.embed}
        className="h-125 w-full rounded-lg bg-mist"
        onLoad={() => clearTimeout(timer.current)}
      />
      <p className="mt-3 text-ui">
        {missing}{" "}
        <ExternalLink href={mapLinks.page} className="link underline">
          {open}
        </ExternalLink>
      </p>
    </div>
  );
}
