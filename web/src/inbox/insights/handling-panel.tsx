import { pluralise, formatNumber } from "@contract/figures";
import { ANY } from "~/inbox/facets/facets";
import { Panel } from "~/ui/panel";
import { Duration, Figure, HEADLINE, percentOf } from "./figures";
import type { Summary } from "./summarise";

export function HandlingPanel({ summary, className }: { summary: Summary; className: string }) {
  const { medianHandlingTime, handled, handlingBands } = summary;
  const most = Math.max(...handlingBands.map(({ amount }) => amount));
  return (
    <Panel heading="Median time to handle" className={className}>
      {medianHandlingTime === undefined ? (
        <p className="mt-4.5 text-muted">Nothing from this period has been handled.</p>
      ) : (
        <>
          <Figure of={{ handled: ANY }} className={`${HEADLINE} mt-1 block text-[2.75rem]/[1.15]`}>
            <Duration of={medianHandlingTime} />
          </Figure>
          <p className="text-meta text-muted">
            From arrival to handled, across {pluralise(handled, "enquiry", "enquiries")}
          </p>
          <ul className="mt-6 grid grid-cols-1 gap-4">
            {handlingBands.map(({ id, label, amount }) => (
              <li key={id}>
                <Figure
                  of={{ handled: id }}
                  className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-1.5"
                >
                  <span>{label}</span>{" "}
                  <span className="font-medium text-ink tabular-nums">{formatNumber(amount)}</span>
                  <span
                    style={{ width: percentOf(amount, most) }}
                    className="col-span-2 h-1.5 rounded-xs bg-action"
                  />
                </Figure>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
