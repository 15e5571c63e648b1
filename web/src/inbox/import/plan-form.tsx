import { pluralise } from "@contract/figures";
import type { DayOrder } from "@contract/written-day";
import type { Target } from "@importer/columns";
import { countPastRetention, lackOf, suggestTargets, surveyDates, zoneFor, type Plan } from "@importer/plan";
import { firstRows, type Sheet } from "@importer/sheet";
import { useMemo, useState } from "react";
import { company } from "~/company/company";
import { useTeam } from "~/inbox/data/use-team";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { Checkbox } from "~/ui/checkbox";
import { Field } from "~/ui/field";
import { Select } from "~/ui/select";
import { ColumnChoices } from "./column-choices";
import { Preview } from "./preview";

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
  const doomed = useMemo(
    () => countPastRetention(sheet, dateColumn, retentionDays, order),
    [sheet, dateColumn, retentionDays, order],
  );
  const samples = useMemo(() => firstRows(sheet, 20), [sheet]);

  const plan = { targets, order, timeZone: zoneFor(sheet, targets, company.timeZone) };
  const lack = lackOf(targets);
  const isReady = !lack && !(dates.unclear && !order);
  return (
    <>
      <ColumnChoices headings={sheet.headings} samples={samples} targets={targets} onChange={setTargets} />
      {lack && <Banner tone="note">{lack}. Choose it above.</Banner>}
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
      {doomed > 0 && (
        <Banner tone="note">
          Retention keeps {pluralise(retentionDays ?? 0, "day")}, so tonight it would erase{" "}
          {pluralise(doomed, "row")} of this file. Lengthen it below to keep them.
        </Banner>
      )}
      <Checkbox checked={asOpen} onChange={({ target }) => setAsOpen(target.checked)}>
        Put them in the Inbox, unread, rather than in Handled
      </Checkbox>
      <div className="flex gap-2">
        <Button size="compact" disabled={!isReady} onClick={() => onStart(plan, asOpen)}>
          Import {pluralise(sheet.rowCount, "row")}
        </Button>
        <Button variant="quiet" size="compact" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </>
  );
}
