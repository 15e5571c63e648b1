import { LoaderCircle } from "lucide";
import type { ArchiveProgress } from "~/inbox/data/archive";
import { useInbox } from "~/inbox/data/inbox-context";
import { Failed, State } from "./state";
import { figure } from "./words";

export const progressText = ({ loaded, total }: ArchiveProgress) =>
  total ? `${figure(Math.min(loaded, total))} of ${figure(total)}` : "";

/** For what cannot be told until the whole archive is in. */
export function ArchiveState({ progress, heading }: { progress: ArchiveProgress; heading: string }) {
  const { archive } = useInbox();
  if (progress.state === "failed") return <Failed onRetry={() => void archive.load()} />;
  return (
    <State icon={LoaderCircle} heading={heading}>
      <progress
        aria-label="Messages loaded"
        value={progress.loaded || undefined}
        max={progress.total}
        className="mt-2 w-56 accent-action"
      />
      <p className="h-5 text-muted">{progressText(progress)}</p>
    </State>
  );
}
