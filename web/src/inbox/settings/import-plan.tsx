import { useMemo, useState } from "react";
import { pluralise } from "@contract/figures";
import { joinRowText } from "@contract/import";
import type { DayOrder } from "@contract/written-day";
import { isShared, TARGETS, type Target } from "@importer/columns";
import { countPastRetention, lackOf, suggestTargets, surveyDates, zoneFor, type Plan } from "@importer/plan";
import { readRow, type ReadRow } from "@importer/read-row";
import { firstRows, type Sheet, type SheetRow } from "@importer/sheet";
import { company } from "~/company/company";
import { Button } from "~/inbox/components/buttons";
import { useTeam } from "~/inbox/data/team";
import { dateAndTime } from "~/inbox/wording/dates";
import { senderName } from "~/inbox/wording/names";
import { Banner } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { Field } from "~/ui/field";
import { Select } from "~/ui/select";

interface ColumnChoicesProps {
  headings: string[];
  samples: SheetRow[];
  targets: Target[];
  onChange: (targets: Target[]) => void;
}

export function ColumnChoices({ headings, samples, targets, onChange }: ColumnChoicesProps) {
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
              {Object.entries(TARGETS).map(([target, label]) => (
                <option key={target} value={target}>
                  {label}
                </option>
              ))}
            </Select>
          </div>
        );
      })}
    </div>
  );
}

function Previewed({ read }: { read: ReadRow }) {
  if ("leftOut" in read) {
    return (
      <p className="wrap-anywhere text-warn">
        Row {read.leftOut.row} will be left out: {read.leftOut.reason}.
      </p>
    );
  }
  const { company, email, phone, createdAt } = read.enquiry;
  return (
    <div translate="no" className="wrap-anywhere">
      <p className="flex flex-wrap justify-between gap-x-3">
        <strong className="font-medium">{senderName(read.enquiry)}</strong>
        <span className="text-muted">{dateAndTime(createdAt)}</span>
      </p>
      <p className="text-muted">{[company, email, phone].filter(Boolean).join(" · ")}</p>
      <p dir="auto" className="mt-1 line-clamp-4 whitespace-pre-line">
        {joinRowText(read.enquiry)}
      </p>
    </div>
  );
}

export function Preview({ rows, headings, plan }: { rows: SheetRow[]; headings: string[]; plan: Plan }) {
  return (
    <section aria-label="Preview" className="rounded-md bg-mist p-3.5">
      <p className="font-medium text-ink">The first rows, as they will arrive</p>
      <p className="text-muted">
        A time that names no zone is read as {plan.timeZone.replaceAll("_", " ")} time.
      </p>
      <ol className="mt-3 grid grid-cols-1 gap-2">
        {rows.map((row) => (
          <li key={row.number} className="rounded-md border border-line bg-white px-3.5 py-3">
            <Previewed read={readRow(row, headings, plan)} />
          </li>
        ))}
      </ol>
    </section>
  );
}

const PREVIEWED_ROWS = 3;

interface PlanFormProps {
  sheet: Sheet;
  onStart: (plan: Plan, asOpen: boolean) => void;
  onCancel: () => void;
}

export function PlanForm({ sheet, onStart, onCancel }: PlanFormProps) {
  const { retentionDays } = useTeam().settings;
  const [targets, setTargets] = useState<Target[]>(() => suggestTargets(sheet));
  const [chosenOrder, setChosenOrder] = useState<DayOrder>();
  const [asOpen, setAsOpen] = useState(false);

  // These go through the whole file, so they depend on the date's column alone.
  const dateColumn = targets.indexOf("date");
  const dates = useMemo(() => surveyDates(sheet, dateColumn), [sheet, dateColumn]);
  const order = dates.order ?? chosenOrder;
  const expiredCount = useMemo(
    () => countPastRetention(sheet, dateColumn, retentionDays, order),
    [sheet, dateColumn, retentionDays, order],
  );
  const samples = useMemo(() => firstRows(sheet, 20), [sheet]);

  const plan = { targets, order, timeZone: zoneFor(sheet, targets, company.timeZone) };
  const missingColumn = lackOf(targets);
  const isReady = !missingColumn && !(dates.unclear && !order);
  return (
    <>
      <ColumnChoices headings={sheet.headings} samples={samples} targets={targets} onChange={setTargets} />
      {missingColumn && <Banner tone="note">{missingColumn}. Choose it above.</Banner>}
      {dates.unclear && !dates.order && (
        <Field label={`Which comes first in ${dates.unclear}?`} hint="No date in the file settles it.">
          {(control) => (
            <Select
              {...control}
              isCompact
              value={chosenOrder ?? ""}
              onChange={({ target }) => setChosenOrder(target.value as DayOrder)}
            >
              <option value="" disabled>
                Choose
              </option>
              <option value="day-first">The day</option>
              <option value="month-first">The month</option>
            </Select>
          )}
        </Field>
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
