import { useMemo, useState } from "react";
import { pluralise } from "@contract/figures";
import { getArrivalTime, joinRowText } from "@contract/import";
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
import { firstRows, type Sheet, type SheetRow } from "@importer/sheet";
import type { DateOrder } from "@importer/timestamp";
import { company } from "~/company";
import { Button } from "~/inbox/components/buttons";
import { Options, SelectField } from "~/inbox/components/fields";
import { useTeam } from "~/inbox/data/team";
import { dateAndTime } from "~/inbox/wording/dates";
import { senderName } from "~/inbox/wording/names";
import { Banner } from "~/ui/banner";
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

export function EncodingChoice({
  encoding,
  onChoose,
}: {
  encoding: Encoding;
  onChoose: (label: string) => void;
}) {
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

export function PlanForm({ sheet, onStart, onCancel }: PlanFormProps) {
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
