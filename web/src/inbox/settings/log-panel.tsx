import { useState } from "react";
import { useNow } from "~/browser/use-now";
import { Button } from "~/inbox/components/buttons";
import { LoadFailure } from "~/inbox/components/states";
import { useAuditLog } from "~/inbox/data/team";
import { formatTimestamp } from "~/inbox/wording/dates";
import { Panel } from "~/ui/panel";
import { describeAudit } from "./describe-audit";

const SHOWN_AT_FIRST = 10;

export function LogPanel() {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const now = useNow();
  const { value, ...loading } = useAuditLog(limit);
  return (
    <Panel
      heading="Who did what"
      lead="Exports, erasures, imports, and changes to the team and the settings."
      aside="Kept for two years"
    >
      <LoadFailure {...loading} />
      {value?.entries.length === 0 && (
        <p className="mt-3 border-t border-line pt-3 text-muted">Nothing yet.</p>
      )}
      <ol className="mt-3 empty:hidden">
        {value?.entries.map((entry) => (
          <li
            key={entry.id}
            className="flex justify-between gap-x-4 border-t border-line py-2.5 last:pb-0 max-sm:flex-col"
          >
            <p className="min-w-0 wrap-anywhere">
              <strong className="font-medium">
                <bdi translate="no">{entry.by.name}</bdi>
              </strong>{" "}
              {describeAudit(entry)}
            </p>
            <time dateTime={entry.at} className="whitespace-nowrap text-muted">
              {formatTimestamp(entry.at, now)}
            </time>
          </li>
        ))}
      </ol>
      {value?.hasMore && (
        <Button variant="secondary" className="mt-4" onClick={() => setLimit(limit * 5)}>
          Show older
        </Button>
      )}
    </Panel>
  );
}
