import { isShared, TARGETS, type Target } from "@importer/columns";
import type { SheetRow } from "@importer/sheet";
import { Select } from "~/ui/select";

interface ColumnChoicesProps {
  headings: string[];
  samples: SheetRow[];
  targets: Target[];
  onChange: (targets: Target[]) => void;
}

export function ColumnChoices({ headings, samples, targets, onChange }: ColumnChoicesProps) {
  /** The column that had that field goes into the text, so that nothing is lost. */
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
