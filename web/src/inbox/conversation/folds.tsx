import { clsx } from "clsx";
import { ChevronDown } from "lucide";
import { useEffect, useRef, useState, type ComponentProps, type PropsWithChildren } from "react";
import { Button } from "~/inbox/components/buttons";
import { Icon } from "~/ui/icon";

const TOGGLE = "flex h-8 w-fit cursor-pointer items-center gap-1 rounded-sm text-meta text-muted md:h-6";

export function Collapsed({ summary, children }: PropsWithChildren<{ summary: string }>) {
  return (
    <details className="mt-0.5 open:[&>summary>svg]:rotate-180">
      <summary className={TOGGLE}>
        {summary}
        <Icon node={ChevronDown} size={14} />
      </summary>
      <div className="border-l-2 border-line pl-3 text-ui text-muted">{children}</div>
    </details>
  );
}

/** Looks like `Collapsed`, for what unfolds elsewhere. */
export function FoldButton({ isOpen, children, ...button }: ComponentProps<"button"> & { isOpen: boolean }) {
  return (
    <button type="button" aria-expanded={isOpen} className={clsx(TOGGLE, "mt-0.5")} {...button}>
      {children}
      <Icon node={ChevronDown} size={14} className={isOpen ? "rotate-180" : ""} />
    </button>
  );
}

/** Cuts a long mail off after about a screen, until the reader asks for the rest. Paper gets all of it. */
export function ShowAll({ isForced, children }: PropsWithChildren<{ isForced?: boolean }>) {
  const [box, content] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [isLong, setIsLong] = useState(false);
  const [isOpened, setIsOpened] = useState(false);
  const isOpen = isOpened || isForced;
  useEffect(() => {
    const [outer, inner] = [box.current!, content.current!];
    const observer = new ResizeObserver(() => setIsLong(inner.offsetHeight > outer.offsetHeight));
    observer.observe(inner);
    return () => observer.disconnect();
  }, [box, content]);

  function open() {
    setIsOpened(true);
    box.current!.focus({ preventScroll: true });
  }

  return (
    <div className="relative">
      <div
        ref={box}
        tabIndex={-1}
        // The browser scrolls to what its search has found, and to a link that Tab has reached.
        onScroll={() => setIsOpened(true)}
        // Whoever unfolds a part wants to see it.
        onClick={({ target }) => (target as Element).closest("summary") && setIsOpened(true)}
        className={clsx("outline-none", !isOpen && "not-print:max-h-160 not-print:overflow-hidden")}
      >
        <div ref={content} className="flow-root">
          {children}
        </div>
      </div>
      {isLong && !isOpen && (
        <div className="pointer-events-none absolute inset-x-0 bottom-0 bg-linear-to-t from-white from-45% pt-16 print:hidden">
          <Button variant="secondary" icon={ChevronDown} onClick={open} className="pointer-events-auto">
            Show all
          </Button>
        </div>
      )}
    </div>
  );
}
