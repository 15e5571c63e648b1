import { Download } from "lucide";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { formatNumber, pluralise } from "@contract/figures";
import { type ImportedRow, type LeftOut } from "@contract/import";
import { type Plan } from "@importer/plan";
import { runImport, type Totals } from "@importer/run-import";
import { openSheet, UnreadableFile, type Sheet } from "@importer/sheet";
import { describeError } from "~/api/client";
import { download, warnOfLeaving } from "~/browser/window";
import { Button } from "~/inbox/components/buttons";
import { ProgressBar } from "~/inbox/components/page";
import { clearFailure, showFailure } from "~/inbox/components/toasts";
import { storeImportPart, useImports } from "~/inbox/data/archive";
import { stringifyCsv } from "~/inbox/export/csv";
import { pathTo } from "~/inbox/search/params";
import { Banner, focusOnMount } from "~/ui/banner";
import { EncodingChoice, PlanForm } from "./import-plan";

const LEFT_SETTINGS = "The import stopped, because you left Settings.";

interface Run extends Totals {
  id: string;
  state: "running" | "stopped" | "done";
  asOpen: boolean;
  failure?: unknown;
  resume: () => void;
}

/** Sends a file in parts. Resuming sends it all again under the same id, and the API stores only what is missing. */
function useImport(sheet: Sheet, fileName: string, onStored: () => void) {
  const [id] = useState(() => crypto.randomUUID());
  const [run, setRun] = useState<Run>();
  const isRunning = useRef(false);

  async function send(plan: Plan, asOpen: boolean) {
    if (isRunning.current) return;
    isRunning.current = true;
    const store = (rows: ImportedRow[]) => storeImportPart(id, { fileName, asOpen, rows });
    let totals: Totals = { imported: 0, leftOut: [], warnings: [] };
    const show = (state: Run["state"], failure?: unknown) =>
      setRun({ ...totals, id, state, asOpen, failure, resume: () => void send(plan, asOpen) });

    show("running");
    clearFailure(LEFT_SETTINGS);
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
      if (isRunning.current) showFailure(LEFT_SETTINGS, "Import the file again for the rest.");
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

const RowList = ({ label, rows }: { label: string; rows: LeftOut[] }) => (
  <ul aria-label={label} className="empty:hidden">
    {rows.slice(0, MAX_LISTED).map(({ row, reason }) => (
      <li
        key={row}
        className="grid grid-cols-[5.5rem_minmax(0,1fr)] border-line py-2 wrap-anywhere not-first:border-t"
      >
        <span className="text-muted">Row {row}</span> {reason}
      </li>
    ))}
  </ul>
);

/** Each row keeps its original cells, so that it can be corrected and imported again. */
function downloadLeftOut(sheet: Sheet, leftOut: LeftOut[]) {
  const reasons = new Map(leftOut.map(({ row, reason }) => [row, reason]));
  const table: unknown[][] = [["Left-out row", "Left out because", ...sheet.headings]];
  for (const { number, cells } of sheet.rows())
    if (reasons.has(number)) table.push([number, reasons.get(number), ...cells]);
  download("left-out.csv", new Blob([stringifyCsv(table)], { type: "text/csv;charset=utf-8" }));
}

function Report({ run, sheet, onClose }: { run: Run; sheet: Sheet; onClose: () => void }) {
  const { imported, leftOut, warnings, failure, asOpen } = run;
  const totals = `${pluralise(imported, "message")} imported, and ${pluralise(leftOut.length, "row")} left out`;
  const isDone = run.state === "done";
  const imports = useImports().value;
  const close = (
    <Button variant="quiet" className="justify-self-start" onClick={onClose}>
      Close
    </Button>
  );
  if (imported > 0 && imports?.every(({ id }) => id !== run.id)) {
    return (
      <>
        <Banner tone="note">This import has been taken back.</Banner>
        {close}
      </>
    );
  }
  return (
    <>
      <Banner tone={isDone ? "success" : failure ? "failure" : "note"} ref={focusOnMount} tabIndex={-1}>
        {Boolean(failure) && `${describeError(failure, "The server did not respond.").replace(/\.$/, "")}. `}
        {isDone ? `${totals}. ` : `Stopped after ${totals}. `}
        {imported > 0 && (
          <Link to={pathTo({ view: asOpen ? "inbox" : "handled" })} className="font-medium underline">
            See them
          </Link>
        )}
      </Banner>
      <RowList label="Rows left out" rows={leftOut} />
      {leftOut.length > MAX_LISTED && (
        <p className="text-muted">The download has the other {formatNumber(leftOut.length - MAX_LISTED)}.</p>
      )}
      {warnings.length > 0 && (
        <p className="font-medium text-warn">
          Imported, but worth checking: {pluralise(warnings.length, "row")}
        </p>
      )}
      <RowList label="Rows to check" rows={warnings} />
      <div className="flex flex-wrap gap-2">
        {!isDone && <Button onClick={run.resume}>Carry on</Button>}
        {leftOut.length > 0 && (
          <Button icon={Download} variant="secondary" onClick={() => downloadLeftOut(sheet, leftOut)}>
            Download the rows left out
          </Button>
        )}
        {close}
      </div>
    </>
  );
}

/** Resolves to the sheet, or to an error message. */
export const openFile = (file: File, encoding?: string) =>
  openSheet(file, encoding).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return error.message;
    throw error;
  });

interface FileImportProps {
  file: File;
  /** In the encoding that was detected. */
  firstSheet: Sheet;
  onStored: () => void;
  onClose: () => void;
}

/** The steps of one import: choosing columns, progress, and the report. */
export function FileImport({ file, firstSheet, onStored, onClose }: FileImportProps) {
  const [sheet, setSheet] = useState(firstSheet);
  const [problem, setProblem] = useState<string>();
  const { run, start, stop } = useImport(sheet, file.name, onStored);

  async function readAs(encoding: string) {
    const opened = await openFile(file, encoding).catch(
      () => "The file could not be read again. Please choose it anew.",
    );
    setProblem(typeof opened === "string" ? opened : undefined);
    if (typeof opened !== "string") setSheet(opened);
  }

  return (
    <div className="mt-4 grid grid-cols-1 gap-4 border-t border-line pt-4">
      <p className="wrap-anywhere">
        <strong translate="no" className="font-medium">
          {file.name}
        </strong>{" "}
        <span className="text-muted">· {pluralise(sheet.rowCount, "row")}</span>
      </p>
      {!run && (
        <>
          <EncodingChoice encoding={sheet.encoding} onChoose={(label) => void readAs(label)} />
          {problem && <Banner tone="failure">{problem}</Banner>}
          <PlanForm key={sheet.headings.join()} sheet={sheet} onStart={start} onCancel={onClose} />
        </>
      )}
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
