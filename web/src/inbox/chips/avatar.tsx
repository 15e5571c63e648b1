import type { User } from "@contract/user";
import { clsx } from "clsx";
import { useTeam } from "~/inbox/data/use-team";
import { FORMER_COLLEAGUE, initialsOf } from "~/inbox/wording/words";

export function Avatar({ person, className }: { person?: Pick<User, "name">; className: string }) {
  const [first, ...others] = person?.name.split(/\s+/) ?? [];
  return (
    <span
      aria-hidden
      className={clsx("grid flex-none place-items-center rounded-full text-label font-semibold", className)}
    >
      {initialsOf(first, others.at(-1))}
    </span>
  );
}

export function Owner({ id }: { id: string | null }) {
  const { user, colleagues } = useTeam();
  const owner = colleagues.find((colleague) => colleague.id === id);
  if (!id) return <span className="text-meta whitespace-nowrap text-muted">No owner</span>;

  const label = `Owner: ${owner?.name ?? FORMER_COLLEAGUE}`;
  return (
    <span role="img" aria-label={label} title={label} className="inline-flex">
      <Avatar
        person={owner}
        className={clsx("size-7", id === user.id ? "bg-ink-active text-white" : "bg-line text-ink")}
      />
    </span>
  );
}
