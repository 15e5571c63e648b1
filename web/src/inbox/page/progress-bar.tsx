import { formatNumber } from "@contract/figures";

export function ProgressBar({ label, done, total }: { label: string; done: number; total: number }) {
  return (
    <p role="status" className="text-muted">
      <progress aria-label={label} value={done} max={total} className="block w-full accent-action" />
      {formatNumber(done)} of {formatNumber(total)}
    </p>
  );
}
