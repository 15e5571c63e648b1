import { ImageOff, Link, MoveHorizontal, type IconNode } from "lucide";
import { useEffect, useMemo, useRef, useState, type PropsWithChildren, type ReactNode } from "react";
import type { KeptMail } from "@contract/mail-parts";
import { Verbatim } from "~/inbox/components/verbatim";
import { Banner } from "~/ui/banner";
import { Icon } from "~/ui/icon";
import { PlainText } from "../entry";
import { Collapsed, FoldButton, ShowAll } from "../folds";
import { PictureViewer } from "../picture-viewer";
import { useHoldPrinting, useIsPrinting } from "../printing";
import { foldQuote } from "./fold-html";
import { MailFrame } from "./frame";
import { findHiddenText } from "./hidden-text";
import { LinkDialog, type MailLink } from "./link-dialog";
import { isMisleading, nameDestination } from "./links";
import { useCleanMail, type LoadedMail } from "./use-clean-mail";

function Remark({ icon, className, children }: PropsWithChildren<{ icon: IconNode; className?: string }>) {
  return (
    <p className={`mt-1.5 flex gap-1.5 text-meta wrap-anywhere text-muted ${className ?? ""}`}>
      <Icon node={icon} size={13} className="mt-0.75" />
      <span>{children}</span>
    </p>
  );
}

/** For a touch screen and for paper, where nothing can hover over a link. */
function Destinations({ body }: { body: HTMLElement }) {
  const links = [...body.querySelectorAll<HTMLAnchorElement>("a[href^=http]")];
  const hosts = new Set(links.map(({ href }) => nameDestination(new URL(href))));
  if (hosts.size === 0) return null;
  return (
    <Remark icon={Link} className="not-print:pointer-fine:hidden">
      Links lead to <Verbatim>{[...hosts].join(", ")}</Verbatim>
    </Remark>
  );
}

interface Content {
  title: string;
  text: string;
  /** Null leaves the quote unfolded. */
  quoteStart: number | null;
  /** Whether no earlier part of the conversation holds this picture. */
  isNewPicture: (picture: KeptMail["pictures"][number]) => boolean;
}

function DrawnMail({ mail, onDrawn, ...content }: Content & { mail: LoadedMail; onDrawn: () => void }) {
  const { title, text, quoteStart, isNewPicture } = content;
  const [showsQuote, setShowsQuote] = useState(false);
  const [hiddenText, setHiddenText] = useState("");
  const [isTooWide, setIsTooWide] = useState(false);
  const [link, setLink] = useState<MailLink>();
  const [pictureUrl, setPictureUrl] = useState<string>();

  const oldUrls = mail.pictures.flatMap((picture) => (isNewPicture(picture) ? [] : picture.url)).join(" ");
  const folded = useMemo(
    () =>
      quoteStart === null
        ? undefined
        : foldQuote(mail.body, text, quoteStart, (url) => !oldUrls.includes(url)),
    [mail, text, quoteStart, oldUrls],
  );
  const body = (!showsQuote && folded) || mail.body;

  function readLayout(drawn: HTMLElement) {
    setHiddenText(findHiddenText(drawn));
    setIsTooWide(drawn.scrollWidth > drawn.clientWidth + 1);
    onDrawn();
  }

  function handleClick(event: PointerEvent) {
    const target = event.target as Element;
    const anchor = target.closest<HTMLAnchorElement>("a[href]");
    if (!anchor) return setPictureUrl(target.closest("img")?.src);
    const [words, url] = [anchor.innerText, new URL(anchor.href)];
    // Under a mouse, the address has already shown.
    if (event.pointerType === "mouse" && !isMisleading(words, url)) return;
    event.preventDefault();
    setLink({ words, url });
  }

  const place = mail.pictures.findIndex(({ url }) => url === pictureUrl);
  return (
    <>
      <ShowAll isForced={showsQuote}>
        <MailFrame title={title} body={body} css={mail.css} onLayout={readLayout} onClick={handleClick} />
      </ShowAll>
      {folded && (
        <FoldButton isOpen={showsQuote} onClick={() => setShowsQuote(!showsQuote)}>
          {showsQuote ? "Hide quoted text" : "Show quoted text"}
        </FoldButton>
      )}
      {hiddenText && (
        <Collapsed summary="Show text that this mail hides">
          <PlainText text={hiddenText} />
        </Collapsed>
      )}
      {isTooWide && (
        <Remark icon={MoveHorizontal} className="print:hidden">
          Scroll sideways to see all of it.
        </Remark>
      )}
      {mail.hasRemotePictures && (
        <Remark icon={ImageOff}>
          Pictures from the web were left out, so that the sender cannot track you.
        </Remark>
      )}
      <Destinations body={body} />
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
      {pictureUrl && (
        <PictureViewer
          pictures={place < 0 ? [{ name: "Picture", url: pictureUrl }] : mail.pictures}
          first={Math.max(place, 0)}
          onClose={() => setPictureUrl(undefined)}
        />
      )}
    </>
  );
}

/** Whether an element is within a screen's height of the conversation's visible part. */
function useIsNear() {
  const ref = useRef<HTMLDivElement>(null);
  const [isNear, setIsNear] = useState(false);
  useEffect(() => {
    const options = { root: ref.current!.closest("article"), rootMargin: "100% 0px" };
    const observer = new IntersectionObserver((seen) => setIsNear(seen.at(-1)!.isIntersecting), options);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return [ref, isNear] as const;
}

type HtmlViewProps = Content & { messageId: string; kept: KeptMail; fallback: ReactNode };

/** A mail as it was written. Until that has come into view and loaded, `fallback` stands in for it. */
export function HtmlView({ messageId, kept, fallback, ...content }: HtmlViewProps) {
  const [ref, isNear] = useIsNear();
  const [isDrawn, setIsDrawn] = useState(false);
  const { mail, hasFailed, retry } = useCleanMail(messageId, kept, useIsPrinting() || isNear);
  useHoldPrinting(isDrawn || hasFailed);

  return (
    <div ref={ref}>
      {!isDrawn && fallback}
      {mail && (
        <div className={isDrawn ? "mt-1.5" : "invisible h-0 overflow-hidden"}>
          <DrawnMail mail={mail} onDrawn={() => setIsDrawn(true)} {...content} />
        </div>
      )}
      {hasFailed && (
        <Banner tone="note" className="mt-2">
          Failed to load this mail's layout and pictures, so this is its text.{" "}
          <button type="button" onClick={retry} className="font-medium underline underline-offset-3">
            Retry
          </button>
        </Banner>
      )}
    </div>
  );
}
