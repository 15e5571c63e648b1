import { joinRowText } from "@contract/import";
import type { Plan } from "@importer/plan";
import { readRow, type ReadRow } from "@importer/read-row";
import type { SheetRow } from "@importer/sheet";
import { dateAndTime } from "~/inbox/wording/dates";
import { fullName } from "~/inbox/wording/words";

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
        <strong className="font-medium">{fullName(read.enquiry)}</strong>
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
