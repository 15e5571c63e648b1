import { useEffect, useState } from "react";
import { Button } from "~/inbox/components/buttons";
import { SmallModal } from "~/inbox/components/overlays";
import { fetchFile } from "~/inbox/data/archive";

interface HeadersDialogProps {
  messageId: string;
  fileId: string;
  onClose: () => void;
}

export function HeadersDialog({ messageId, fileId, onClose }: HeadersDialogProps) {
  const [headers, setHeaders] = useState<string>();
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    fetchFile(messageId, fileId).then(
      (bytes) => setHeaders(new TextDecoder().decode(bytes)),
      () => setHasFailed(true),
    );
  }, [messageId, fileId]);

  return (
    <SmallModal
      title="Headers"
      lead="As the mail arrived. Its sender can write anything here."
      onClose={onClose}
      className="flex flex-col md:w-[min(48rem,100%-2rem)]"
    >
      {headers === undefined ? (
        <p role="status" className="mt-4">
          {hasFailed ? "Failed to load the headers." : "Loading..."}
        </p>
      ) : (
        <pre
          translate="no"
          tabIndex={0}
          className="mt-4 overflow-y-auto rounded-md bg-mist p-3 font-mono text-label/relaxed wrap-anywhere whitespace-pre-wrap text-ink"
        >
          {headers.trim()}
        </pre>
      )}
      <Button variant="quiet" onClick={onClose} className="mt-4 flex-none self-end">
        Close
      </Button>
    </SmallModal>
  );
}
