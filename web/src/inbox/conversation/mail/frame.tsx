import { useEffect, useEffectEvent, useRef, useState } from "react";
import { listen } from "~/browser/hooks";
import fonts from "~/styles/fonts.css?inline";
import frameStyles from "./frame.css?raw";

/** Scripts and forms stay off. The origin is shared so that this page can fill and measure the frame. */
const SANDBOX = "allow-same-origin allow-popups allow-popups-to-escape-sandbox";

const THEME = ["--color-ink", "--color-action", "--color-line-strong", "--font-sans"];

/** In pixels: what A4 and Letter leave within their margins. */
const PAPER_WIDTH = 640;

/** An empty page. Its policy adds to that of the inbox, and lets in only pictures from memory and our own font. */
function createShell() {
  const fontUrls = fonts.match(/\/[^"'()\s]+\.woff2/g)?.map((path) => location.origin + path) ?? ["'none'"];
  const policy = `default-src 'none'; form-action 'none'; style-src 'unsafe-inline'; img-src blob: data:; font-src ${fontUrls.join(" ")}`;
  const theme = THEME.map((name) => `${name}:${getComputedStyle(document.body).getPropertyValue(name)}`);
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
<style>${fonts}${frameStyles}:root{${theme.join(";")}}</style><style id="mail"></style>`;
}

/** Events stop at a frame's edge, and the shortcuts, Escape and open menus listen outside it. */
function passEventsOn(page: Document, frame: HTMLIFrameElement) {
  page.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" && !frame.dispatchEvent(new KeyboardEvent(event.type, event)))
      event.preventDefault();
  });
  page.addEventListener("pointerdown", (event) => frame.dispatchEvent(new PointerEvent(event.type, event)));
}

/** A browser cuts a frame through a line of text at the end of a page, or drops the rest. A copy breaks as text does. */
function copyToPaper({ documentElement, body }: Document, paper: HTMLElement) {
  const copy = document.importNode(documentElement, true);
  copy.querySelector("meta")?.remove();
  if (body.scrollWidth > body.clientWidth) copy.style.zoom = `${Math.min(1, PAPER_WIDTH / body.scrollWidth)}`;
  const host = paper.appendChild(document.createElement("div"));
  host.attachShadow({ mode: "closed" }).append(copy);
}

interface MailFrameProps {
  title: string;
  /** Both must come from `cleanHtml`. */
  body: HTMLElement;
  css: string;
  /** Called once the mail is drawn, and whenever its size changes. */
  onLayout: (body: HTMLElement) => void;
  /** Safari never calls this, since it runs no listener inside a frame without scripts. */
  onClick: (event: PointerEvent) => void;
}

/** A sandboxed frame that is as high as the mail in it. */
export function MailFrame({ title, body, css, ...handlers }: MailFrameProps) {
  const [frame, paper] = [useRef<HTMLIFrameElement>(null), useRef<HTMLDivElement>(null)];
  const [shell] = useState(createShell);
  const [page, setPage] = useState<Document | null>(null);
  const onLayout = useEffectEvent(handlers.onLayout);
  const onClick = useEffectEvent(handlers.onClick);

  useEffect(() => {
    if (!page) return;
    // As nodes, since cleaned HTML that is parsed again may come out differently.
    page.body.replaceWith(page.importNode(body, true));
    page.head.lastElementChild!.replaceChildren(css);
    function fit() {
      if (!page?.defaultView || !frame.current) return;
      const scrollbar = page.defaultView.innerHeight - page.documentElement.clientHeight;
      const height = Math.max(page.body.scrollHeight, page.documentElement.offsetHeight);
      frame.current.style.height = `${height + scrollbar + 1}px`;
      onLayout(page.body);
    }
    // A browser may not lay out a frame that is off the screen, and would then report no size.
    fit();
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(page.body);
    return () => observer.disconnect();
  }, [page, body, css, frame]);

  useEffect(() => {
    if (!page) return;
    const stops = [
      listen(page, "click", (event) => onClick(event as PointerEvent)),
      listen(window, "beforeprint", () => copyToPaper(page, paper.current!)),
      listen(window, "afterprint", () => paper.current!.replaceChildren()),
    ];
    return () => stops.forEach((stop) => stop());
  }, [page, paper]);

  return (
    <div translate="no">
      <div ref={paper} className="peer hidden contain-paint print:block" />
      <iframe
        ref={frame}
        title={title}
        sandbox={SANDBOX}
        srcDoc={shell}
        onLoad={({ currentTarget }) => {
          passEventsOn(currentTarget.contentDocument!, currentTarget);
          setPage(currentTarget.contentDocument);
        }}
        // The height leaves room for a scrollbar to be measured.
        className="h-5 w-full bg-white scheme-light print:peer-not-empty:hidden"
      />
    </div>
  );
}
