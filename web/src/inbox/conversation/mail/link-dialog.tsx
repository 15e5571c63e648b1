import { Button } from "~/inbox/components/buttons";
import { SmallModal } from "~/inbox/components/overlays";
import { Verbatim } from "~/inbox/components/verbatim";
import { Banner } from "~/ui/banner";
import { buttonClass } from "~/ui/button";
import { isMisleading, nameDestination } from "./links";

export interface MailLink {
  words: string;
  url: URL;
}

/** Shows where a link leads before it is opened. */
export function LinkDialog({ link: { words, url }, onClose }: { link: MailLink; onClose: () => void }) {
  return (
    <SmallModal title="This link leads to" onClose={onClose}>
      <div translate="no" dir="ltr" className="mt-3 wrap-anywhere">
        <p className="text-base font-semibold text-ink">{nameDestination(url)}</p>
        <p className="mt-1 line-clamp-4 font-mono text-label text-muted">{url.href}</p>
      </div>
      {isMisleading(words, url) && (
        <Banner tone="note" className="mt-3">
          In the mail it reads as another address: <Verbatim>{words.slice(0, 100)}</Verbatim>
        </Banner>
      )}
      <div className="mt-6 flex justify-end gap-2">
        <Button variant="quiet" onClick={onClose}>
          Cancel
        </Button>
        <a
          href={url.href}
          target="_blank"
          rel="noreferrer"
          onClick={onClose}
          className={buttonClass({ size: "compact" })}
        >
          Open
        </a>
      </div>
    </SmallModal>
  );
}
