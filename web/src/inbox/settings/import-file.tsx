import { Download } from "lucide";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { formatNumber, pluralise } from "@contract/figures";
import type { ImportedRow, LeftOut, PartResult } from "@contract/import";
import type { Plan } from "@importer/plan";
import { runImport } from "@importer/run-import";
import { openSheet, UnreadableFile, type Sheet } from "@importer/sheet";
import { reasonFor } from "~/api/api-error";
import { download } from "~/browser/download";
import { warnOfLeaving } from "~/browser/warn-of-leaving";
import { Button } from "~/inbox/components/buttons";
import { ProgressBar } from "~/inbox/components/states";
import { showToast } from "~/inbox/components/toasts";
import { storeImportPart } from "~/inbox/data/archive";
import { stringifyCsv } from "~/inbox/export/csv";
import { pathTo } from "~/inbox/search/params";
import { Banner } from "~/ui/banner";
import { focusOnMount } from "~/ui/focus-on-mount";
import { PlanForm } from "./import-plan";

export interface Run extends PartResult {
  state: "running" | "stopped" | "done";
  asOpen: boolean;
  failure?: unknown;
  resume: () => void;
}

/** Sends a file in parts. Resuming sends it all again under the same id, and the API stores only what is missing. */
export function useImport(sheet: Sheet, fileName: string, onStored: () => void) {
  const [id] = useState(() => crypto.randomUUID());
  const [run, setRun] = useState<Run>();
  const isRunning = useRef(false);

  async function send(plan: Plan, asOpen: boolean) {
    if (isRunning.current) return;
    isRunning.current = true;
    const store = (rows: ImportedRow[]) => storeImportPart(id, { fileName, asOpen, rows });
    let totals: PartResult = { imported: 0, leftOut: [] };
    const show = (state: Run["state"], failure?: unknown) =>
      setRun({ ...totals, state, asOpen, failure, resume: () => void send(plan, asOpen) });

    show("running");
    const stopWarning = warnOfLeaving();
    try {
      for await (totals of runImport(sheet, plan, store)) {
        if (!isRunning.current) break;
        show("running");
      }
      show(totals.imported + totals.leftOut.length === sheet.rowCount ? "done" : "stopped");
    } catch (error) {
      show("stopped", error);
    }
    isRunning.current = false;
    stopWarning();
    onStored();
  }

  useEffect(
    () => () => {
      if (isRunning.current)
        showToast("failure", {
          text: "The import stopped, because you left Settings.",
          detail: "Import the file again for the rest.",
        });
      isRunning.current = false;
    },
    [],
  );

  return {
    run,
    start: (plan: Plan, asOpen: boolean) => void send(plan, asOpen),
    stop: () => void (isRunning.current = false),
  };
}

const MAX_LISTED = 20;

/** Each row keeps its original cells, so that it can be corrected and imported again. */
function downloadLeftOut(sheet: Sheet, leftOut: LeftOut[]) {
  const reasons = new Map(leftOut.map(({ row, reason }) => [row, reason]));
  const table: unknown[][] = [["Left-out row", "Left out because", ...sheet.headings]];
  for (const { number, cells } of sheet.rows())
    if (reasons.has(number)) table.push([number, reasons.get(number), ...cells]);
  download("left-out.csv", new Blob([stringifyCsv(table)], { type: "text/csv;charset=utf-8" }));
}

export function Report({ run, sheet, onClose }: { run: Run; sheet: Sheet; onClose: () => void }) {
  const { imported, leftOut, failure, asOpen } = run;
  const totals = `${pluralise(imported, "message")} imported, and ${pluralise(leftOut.length, "row")} left out`;
  const isDone = run.state === "done";
  return (
    <>
      <Banner tone={isDone ? "success" : failure ? "failure" : "note"} ref={focusOnMount} tabIndex={-1}>
        {Boolean(failure) && `${reasonFor(failure, "The server did not respond.").replace(/\.$/, "")}. `}
        {isDone ? `${totals}. ` : `Stopped after ${totals}. `}
        {imported > 0 && (
          <Link to={pathTo({ view: asOpen ? "inbox" : "handled" })} className="font-medium underline">
            See them
          </Link>
        )}
      </Banner>
      <ul aria-label="Rows left out" className="empty:hidden">
        {leftOut.slice(0, MAX_LISTED).map(({ row, reason }) => (
          <li
            key={row}
            className="grid grid-cols-[5.5rem_minmax(0,1fr)] border-line py-2 wrap-anywhere not-first:border-t"
          >
            <span className="text-muted">Row {row}</span> {reason}
          </li>
        ))}
      </ul>
      {leftOut.length > MAX_LISTED && (
        <p className="text-muted">The download has the other {formatNumber(leftOut.length - MAX_LISTED)}.</p>
      )}
      <div className="flex flex-wrap gap-2">
        {!isDone && <Button onClick={run.resume}>Carry on</Button>}
        {leftOut.length > 0 && (
          <Button icon={Download} variant="secondary" onClick={() => downloadLeftOut(sheet, leftOut)}>
            Download the rows left out
          </Button>
        )}
        <Button variant="quiet" onClick={onClose}>
          Close
        </Button>
      </div>
    </>
  );
}

/** Resolves to the sheet, or to an error message. */
export const openFile = (file: File) =>
  openSheet(file).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return error.message;
    throw error;
  });

interface FileImportProps {
  fileName: string;
  sheet: Sheet;
  onStored: () => void;
  onClose: () => void;
}

/** The steps of one import: choosing columns, progress, and the report. */
export function FileImport({ fileName, sheet, onStored, onClose }: FileImportProps) {
  const { run, start, stop } = useImport(sheet, fileName, onStored);
  return (
    <div className="mt-4 grid grid-cols-1 gap-4 border-t border-line pt-4">
      <p className="wrap-anywhere">
        <strong translate="no" className="font-medium">
          {fileName}
        </strong>{" "}
        <span className="text-muted">· {pluralise(sheet.rowCount, "row")}</span>
      </p>
      {!run && <PlanForm sheet={sheet} onStart={start} onCancel={onClose} />}
      {run?.state === "running" && (
        <>
          <ProgressBar
            label="Rows gone through"
            done={run.imported + run.leftOut.length}
            total={sheet.rowCount}
          />
          <Button variant="secondary" className="justify-self-start" onClick={stop}>
            Stop
          </Button>
        </>
      )}
      {run && run.state !== "running" && <Report run={run} sheet={sheet} onClose={onClose} />}
    </div>
  );
}
