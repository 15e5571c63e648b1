import { formatNumber } from "@contract/figures";
import { LoaderCircle } from "lucide";
import type { Loading, Progress } from "~/inbox/data/results";
import { Failed, State } from "./state";

export const progressText = ({ loaded, total }: Progress) =>
  total ? `${formatNumber(Math.min(loaded, total))} of ${formatNumber(total)}` : "";

/** For what cannot be told until every message is in. */
export function LoadProgress({ loading, heading }: { loading: Loading; heading: string }) {
  const { progress, hasFailed, retry } = loading;
  if (hasFailed) return <Failed onRetry={retry} />;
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
