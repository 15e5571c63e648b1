import { X } from "lucide";
import { useTeam } from "~/inbox/data/use-team";
import { NONE, type Facets } from "~/inbox/facets/facets";
import { HANDLING_BANDS } from "~/inbox/facets/handling";
import { withFacets, type Go } from "~/inbox/navigation/use-inbox-params";
import { pageNameOf } from "~/inbox/wording/words";
import { Icon } from "~/ui/icon";

interface FilterChipsProps {
  facets: Facets;
  go: Go;
}

/** The filters that only a figure in Insights sets. Each can be taken off. */
export function FilterChips({ facets, go }: FilterChipsProps) {
  const { pageNames } = useTeam();
  const { source, campaign, page, handled, replied } = facets;
  const band = HANDLING_BANDS.find(({ id }) => id === handled);
  const chips: [label: string | undefined, removal: Facets][] = [
    [
      (source ?? campaign) && `Source: ${[source, campaign].filter(Boolean).join(", ")}`,
      { source: undefined, campaign: undefined },
    ],
    [page && `Page: ${pageNameOf(page === NONE ? null : page, pageNames)}`, { page: undefined }],
    [handled && (band ? `Handled: ${band.label}` : "Handled"), { handled: undefined }],
    [replied && "Replied to", { replied: undefined }],
  ];
  const set = chips.filter(([label]) => label);
  return (
    set.length > 0 && (
      <div className="flex min-w-0 basis-full flex-wrap gap-2">
        {set.map(([label, removal]) => (
          <button
            key={label}
            type="button"
            onClick={() => go(withFacets(removal))}
            className="flex h-11 max-w-full cursor-pointer items-center gap-2 rounded-md border border-edge bg-tint px-3 font-medium text-ink md:h-8"
          >
            <span className="sr-only">Remove the filter </span>
            <span className="truncate">{label}</span>
            <Icon node={X} size={14} />
          </button>
        ))}
      </div>
    )
  );
}
