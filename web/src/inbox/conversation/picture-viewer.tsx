import * as Dialog from "@radix-ui/react-dialog";
import { clsx } from "clsx";
import { ChevronLeft, ChevronRight, Download, X } from "lucide";
import { useState } from "react";
import { IconButton } from "~/inbox/components/buttons";
import { Modal } from "~/inbox/components/overlays";
import { Verbatim } from "~/inbox/components/verbatim";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";

export interface Picture {
  name: string;
  url: string;
}

/** Fitted to the screen, or at its full size after a click. */
function ZoomingPicture({ name, url }: Picture) {
  const [isZoomed, setIsZoomed] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
  if (hasFailed) return <p className="m-auto p-5">This picture could not be shown.</p>;
  return (
    <button
      type="button"
      aria-label="Full size"
      aria-pressed={isZoomed}
      onClick={() => setIsZoomed(!isZoomed)}
      className={clsx(
        "flex min-h-0 flex-1 overflow-auto p-3 -outline-offset-2 md:p-6",
        isZoomed ? "cursor-zoom-out" : "cursor-zoom-in",
      )}
    >
      <img
        src={url}
        alt={name}
        onError={() => setHasFailed(true)}
        className={clsx("m-auto bg-white", isZoomed ? "max-w-none flex-none" : "max-h-full object-contain")}
      />
    </button>
  );
}

interface PictureViewerProps {
  pictures: Picture[];
  first: number;
  onClose: () => void;
}

export function PictureViewer({ pictures, first, onClose }: PictureViewerProps) {
  const [index, setIndex] = useState(first);
  const { name, url } = pictures[index]!;
  const step = (by: number) => setIndex((index + by + pictures.length) % pictures.length);
  return (
    <Modal
      onClose={onClose}
      onKeyDown={({ key }) => step({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)}
      className="on-ink flex h-dvh w-full flex-col"
    >
      <div className="flex items-center border-b border-ink-line py-1.25 pr-1 pl-5 md:pr-3">
        <Dialog.Title className="mr-auto truncate pr-3 text-ui">
          <Verbatim>{name}</Verbatim>
        </Dialog.Title>
        {pictures.length > 1 && (
          <>
            <IconButton
              variant="quietOnInk"
              icon={ChevronLeft}
              label="Previous picture"
              onClick={() => step(-1)}
            />
            <span role="status" className="flex-none px-1 text-meta tabular-nums">
              {index + 1} of {pictures.length}
            </span>
            <IconButton
              variant="quietOnInk"
              icon={ChevronRight}
              label="Next picture"
              onClick={() => step(1)}
            />
          </>
        )}
        <a
          href={url}
          download={name}
          aria-label="Download"
          className={buttonClass({ variant: "quietOnInk", size: "compactSquare" })}
        >
          <Icon node={Download} />
        </a>
        <IconButton variant="quietOnInk" icon={X} label="Close the picture" onClick={onClose} />
      </div>
      <ZoomingPicture key={url} name={name} url={url} />
    </Modal>
  );
}
