import { pluralise, formatNumber } from "@contract/figures";
import type { LeftOut } from "@contract/import";
import type { Sheet } from "@importer/sheet";
import { Download } from "lucide";
import { Link } from "react-router-dom";
import { reasonFor } from "~/api/api-error";
import { download } from "~/browser/download";
import { csvOf } from "~/inbox/export/csv";
import { pathTo } from "~/inbox/navigation/params";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { focusOnMount } from "~/ui/focus-on-mount";
import { Icon } from "~/ui/icon";
import type { Run } from "./use-import";

const MOST_LISTED = 20;

/** Each row as it was, to be mended and imported again. */
function downloadLeftOut(sheet: Sheet, leftOut: LeftOut[]) {
  const reasons = new Map(leftOut.map(({ row, reason }) => [row, reason]));
  const table: unknown[][] = [["Left-out row", "Left out because", ...sheet.headings]];
  for (const { number, cells } of sheet.rows())
    if (reasons.has(number)) table.push([number, reasons.get(number), ...cells]);
  download("left-out.csv", new Blob([csvOf(table)], { type: "text/csv;charset=utf-8" }));
}

export function Report({ run, sheet, onClose }: { run: Run; sheet: Sheet; onClose: () => void }) {
  const { imported, leftOut, failure, asOpen } = run;
  const tally = `${pluralise(imported, "message")} imported, and ${pluralise(leftOut.length, "row")} left out`;
  const isDone = run.state === "done";
  return (
    <>
      <Banner tone={isDone ? "success" : failure ? "failure" : "note"} ref={focusOnMount} tabIndex={-1}>
        {Boolean(failure) && `${reasonFor(failure, "The server did not respond.").replace(/\.$/, "")}. `}
        {isDone ? `${tally}. ` : `Stopped after ${tally}. `}
        {imported > 0 && (
          <Link to={pathTo({ view: asOpen ? "inbox" : "handled" })} className="font-medium underline">
            See them
          </Link>
        )}
      </Banner>
      <ul aria-label="Rows left out" className="empty:hidden">
        {leftOut.slice(0, MOST_LISTED).map(({ row, reason }) => (
          <li
            key={row}
            className="grid grid-cols-[5.5rem_minmax(0,1fr)] border-line py-2 wrap-anywhere not-first:border-t"
          >
            <span className="text-muted">Row {row}</span> {reason}
          </li>
        ))}
      </ul>
      {leftOut.length > MOST_LISTED && (
        <p className="text-muted">The download has the other {formatNumber(leftOut.length - MOST_LISTED)}.</p>
      )}
      <div className="flex flex-wrap gap-2">
        {!isDone && (
          <Button size="compact" onClick={run.carryOn}>
            Carry on
          </Button>
        )}
        {leftOut.length > 0 && (
          <Button variant="secondary" size="compact" onClick={() => downloadLeftOut(sheet, leftOut)}>
            <Icon node={Download} />
            Download the rows left out
          </Button>
        )}
        <Button variant="quiet" size="compact" onClick={onClose}>
          Close
        </Button>
      </div>
    </>
  );
}
