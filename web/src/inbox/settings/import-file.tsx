import { Download } from "lucide";
import { useEffect, useMemo, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { formatNumber, pluralise } from "@contract/figures";
import { getArrivalTime, joinRowText, type ImportedRow, type LeftOut } from "@contract/import";
import { isShared, TARGETS, type Target } from "@importer/columns";
import { nameEncoding, type Encoding } from "@importer/encoding";
import {
  countPastRetention,
  describeMissingColumn,
  suggestTargets,
  suggestTimeZone,
  surveyDates,
  type Plan,
} from "@importer/plan";
import { createRowReader, type ReadRow } from "@importer/read-row";
import { runImport, type Totals } from "@importer/run-import";
import { firstRows, openSheet, UnreadableFile, type Sheet, type SheetRow } from "@importer/sheet";
import type { DateOrder } from "@importer/timestamp";
import { describeError } from "~/api/client";
import { download, warnOfLeaving } from "~/browser/window";
import { company } from "~/company";
import { Button } from "~/inbox/components/buttons";
import { Options, SelectField } from "~/inbox/components/fields";
import { ProgressBar } from "~/inbox/components/page";
import { clearFailure, showFailure } from "~/inbox/components/toasts";
import { storeImportPart, useImports } from "~/inbox/data/archive";
import { useTeam } from "~/inbox/data/team";
import { stringifyCsv } from "~/inbox/export/csv";
import { pathTo } from "~/inbox/search/params";
import { dateAndTime } from "~/inbox/wording/dates";
import { senderName } from "~/inbox/wording/names";
import { Banner, focusOnMount } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { Select } from "~/ui/field";

interface ColumnChoicesProps {
  headings: string[];
  samples: SheetRow[];
  targets: Target[];
  onChange: (targets: Target[]) => void;
}

function ColumnChoices({ headings, samples, targets, onChange }: ColumnChoicesProps) {
  /** If another column had that field, it is added to the message's text instead, so that nothing is lost. */
  const choose = (column: number, chosen: Target) =>
    onChange(
      targets.map((target, index) =>
        index === column ? chosen : target === chosen && !isShared(chosen) ? "text" : target,
      ),
    );

  return (
    <div role="group" aria-label="Columns" className="grid grid-cols-1 gap-2">
      {headings.map((heading, column) => {
        const sample = samples.map(({ cells }) => cells[column]?.trim()).find(Boolean);
        const name = heading || `Column ${column + 1}`;
        return (
          <div
            key={column}
            className="grid grid-cols-[minmax(0,1fr)_minmax(0,min(13rem,55%))] items-center gap-3"
          >
            <p translate="no" className="leading-[1.35] *:block *:truncate">
              <strong className="font-medium">{name}</strong>
              <span className="text-muted">{sample?.slice(0, 200)}</span>
            </p>
            <Select
              isCompact
              aria-label={name}
              value={targets[column]}
              onChange={({ target }) => choose(column, target.value as Target)}
            >
              <Options labels={TARGETS} />
            </Select>
          </div>
        );
      })}
    </div>
  );
}

function PreviewRow({ read }: { read: ReadRow }) {
  if ("leftOut" in read) {
    return (
      <p className="wrap-anywhere text-warn">
        Row {read.leftOut.row} will be left out: {read.leftOut.reason}.
      </p>
    );
  }
  const { company, email, phone } = read.enquiry;
  return (
    <div translate="no" className="wrap-anywhere">
      <p className="flex flex-wrap justify-between gap-x-3">
        <strong className="font-medium">{senderName(read.enquiry)}</strong>
        <span className="text-muted">
          {dateAndTime(new Date(getArrivalTime(read.enquiry)).toISOString())}
        </span>
      </p>
      <p className="text-muted">{[company, email, phone].filter(Boolean).join(" · ")}</p>
      <p dir="auto" className="mt-1 line-clamp-4 whitespace-pre-line">
        {joinRowText(read.enquiry)}
      </p>
      {read.warning && <p className="mt-1 text-warn">{read.warning}.</p>}
    </div>
  );
}

function Preview({ rows, headings, plan }: { rows: SheetRow[]; headings: string[]; plan: Plan }) {
  const readRow = createRowReader(headings, plan);
  return (
    <section aria-label="Preview" className="rounded-md bg-mist p-3.5">
      <p className="font-medium text-ink">The first rows, as they will arrive</p>
      <p className="text-muted">
        A time that names no zone is read as {plan.timeZone.replaceAll("_", " ")} time.
      </p>
      <ol className="mt-3 grid grid-cols-1 gap-2">
        {rows.map((row) => (
          <li key={row.number} className="rounded-md border border-line bg-white px-3.5 py-3">
            <PreviewRow read={readRow(row)} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function EncodingChoice({ encoding, onChoose }: { encoding: Encoding; onChoose: (label: string) => void }) {
  const { label, isCertain, choices } = encoding;
  return (
    <SelectField
      label="Encoding"
      hint={
        isCertain
          ? "Change it if letters look wrong."
          : "The file does not say. Choose the one whose letters look right."
      }
      isCompact
      translate="no"
      value={isCertain ? label : ""}
      onChange={({ target }) => onChoose(target.value)}
    >
      <option value="" disabled>
        Choose
      </option>
      {choices.map((each) => (
        <option key={each.label} value={each.label}>
          {[nameEncoding(each.label), each.sample].filter(Boolean).join(": ")}
        </option>
      ))}
    </SelectField>
  );
}

const PREVIEWED_ROWS = 3;

const FIRST_PARTS = { "day-first": "The day", "month-first": "The month", "year-first": "The year" };

interface PlanFormProps {
  sheet: Sheet;
  onStart: (plan: Plan, asOpen: boolean) => void;
  onCancel: () => void;
}

function PlanForm({ sheet, onStart, onCancel }: PlanFormProps) {
  const { retentionDays } = useTeam().settings;
  const [targets, setTargets] = useState<Target[]>(() => suggestTargets(sheet));
  const [chosenOrder, setChosenOrder] = useState<DateOrder>();
  const [asOpen, setAsOpen] = useState(false);

  // These go through the whole file, so they depend on the date's column alone.
  const dateColumn = targets.indexOf("date");
  const dates = useMemo(() => surveyDates(sheet, dateColumn), [sheet, dateColumn]);
  const order = dates.order ?? dates.orders.find((each) => each === chosenOrder);
  const expiredCount = useMemo(
    () => countPastRetention(sheet, dateColumn, retentionDays, order),
    [sheet, dateColumn, retentionDays, order],
  );
  const samples = useMemo(() => firstRows(sheet, 20), [sheet]);

  const plan = { targets, order, timeZone: suggestTimeZone(sheet, targets, company.timeZone) };
  const missingColumn = describeMissingColumn(targets);
  const isReady = sheet.encoding.isCertain && !missingColumn && !(dates.unclear && !order);
  return (
    <>
      <ColumnChoices headings={sheet.headings} samples={samples} targets={targets} onChange={setTargets} />
      {missingColumn && <Banner tone="note">{missingColumn}. Choose it above.</Banner>}
      {dates.unclear && !dates.order && (
        <SelectField
          label={`Which comes first in ${dates.unclear}?`}
          hint="No date in the file settles it."
          isCompact
          value={order ?? ""}
          onChange={({ target }) => setChosenOrder(target.value as DateOrder)}
        >
          <option value="" disabled>
            Choose
          </option>
          <Options labels={Object.fromEntries(dates.orders.map((each) => [each, FIRST_PARTS[each]]))} />
        </SelectField>
      )}
      {isReady && <Preview rows={samples.slice(0, PREVIEWED_ROWS)} headings={sheet.headings} plan={plan} />}
      {expiredCount > 0 && (
        <Banner tone="note">
          Retention keeps {pluralise(retentionDays ?? 0, "day")}, so tonight it would erase{" "}
          {pluralise(expiredCount, "row")} of this file. Lengthen it below to keep them.
        </Banner>
      )}
      <Checkbox checked={asOpen} onChange={({ target }) => setAsOpen(target.checked)}>
        Put them in the Inbox, unread, rather than in Handled
      </Checkbox>
      <div className="flex gap-2">
        <Button disabled={!isReady} onClick={() => onStart(plan, asOpen)}>
          Import {pluralise(sheet.rowCount, "row")}
        </Button>
        <Button variant="quiet" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </>
  );
}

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
