import { reasonFor } from "~/api/api-error";
import { Banner } from "~/ui/banner";

/** For a panel whose contents did not come. */
export function LoadFailure({ failure, reload }: { failure?: Error; reload: () => void }) {
  if (!failure) return null;
  return (
    <Banner tone="failure" className="mt-4">
      {reasonFor(failure, "This did not load.")}{" "}
      <button type="button" className="font-medium underline" onClick={reload}>
        Retry
      </button>
    </Banner>
  );
}
