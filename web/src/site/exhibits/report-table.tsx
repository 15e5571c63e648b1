import { TriangleAlert } from "lucide";
import type { TableExhibit } from "@schema/exhibits";
import { Icon } from "~/ui/icon";

/** On a phone each row becomes a small card, so that no column is out of sight. */
export function ReportTable({ caption, columns, rows, note }: TableExhibit) {
  return (
    <div className="overflow-hidden rounded-lg border border-line bg-white">
      <table className="w-full text-left text-card max-md:block">
        <caption className="on-ink eyebrow px-5 py-4 text-left max-md:block md:px-8">{caption}</caption>
        <thead className="max-md:sr-only">
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className="eyebrow py-4 pr-6 first:pl-8">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="tabular-nums max-md:block">
          {rows.map(([name = { text: "" }, ...cells], row) => (
            <tr
              key={row}
              className="grid-cols-[1fr_1fr] gap-x-4 gap-y-3 border-t border-line max-md:grid max-md:p-5"
            >
              <th scope="row" className="col-span-full font-medium text-ink md:py-4 md:pr-6 md:pl-8">
                <Cell cell={name} />
              </th>
              {cells.map((cell, index) => (
                <td
                  key={index}
                  className="wrap-break-word last:even:col-span-full max-md:text-ui md:py-4 md:pr-6"
                >
                  <span aria-hidden className="eyebrow block md:hidden">
                    {columns[index + 1]}
                  </span>
                  <Cell cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p className="border-t border-line p-5 text-ui text-muted md:px-8">{note}</p>}
    </div>
  );
}

function Cell({ cell }: { cell: TableExhibit["rows"][number][number] }) {
  if (!cell.state) return cell.text;
  return cell.state === "good" ? (
    <span className="flex items-center gap-2.5 text-ink">
      <span className="link-light mx-0.75" />
      {cell.text}
    </span>
  ) : (
    <span className="flex items-center gap-2.5 font-medium text-warn">
      <Icon node={TriangleAlert} size={14} />
      {cell.text}
    </span>
  );
}
