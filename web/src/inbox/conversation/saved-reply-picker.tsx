import { useState, type KeyboardEvent } from "react";
import { Link } from "react-router-dom";
import { paths } from "@schema/paths";
import { describeError } from "~/api/client";
import { Button } from "~/inbox/components/buttons";
import { SmallModal } from "~/inbox/components/overlays";
import { useSavedReplies, useTeam } from "~/inbox/data/team";
import { matchesText } from "~/inbox/search/text";
import { COMPACT_CONTROL } from "~/ui/field";

function stepWithArrows(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, li button")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

interface SavedReplyPickerProps {
  onPick: (text: string) => void;
  onClose: () => void;
  returnFocus: () => void;
}

export function SavedReplyPicker({ onPick, onClose, returnFocus }: SavedReplyPickerProps) {
  const { replies, failure } = useSavedReplies();
  const { isAdmin } = useTeam();
  const [search, setSearch] = useState("");
  const found = replies?.filter(({ title, text }) => matchesText(search, `${title}\n${text}`)) ?? [];
  const whyNone = replies?.length ? "No saved reply matches." : "There are none yet.";

  return (
    <SmallModal
      title="Saved replies"
      onClose={onClose}
      returnFocus={returnFocus}
      className="mt-[10dvh] self-start"
    >
      {/* The keys bubble up from the field and the buttons. */}
      <div role="presentation" onKeyDown={stepWithArrows}>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (found[0]) onPick(found[0].text);
          }}
        >
          <input
            aria-label="Search saved replies"
            placeholder="Search, then press Enter"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            className={`${COMPACT_CONTROL} mt-3 px-3`}
          />
        </form>
        <ul className="-mx-2.5 mt-2 max-h-[45dvh] overflow-y-auto">
          {found.map(({ id, title, text }) => (
            <li key={id}>
              <button
                type="button"
                translate="no"
                onClick={() => onPick(text)}
                className="block w-full rounded-sm px-2.5 py-2 text-left -outline-offset-2 hover:bg-mist"
              >
                <span className="block truncate font-medium text-ink">{title}</span>
                <span className="block truncate text-meta text-muted">{text}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {found.length === 0 && (
        <p role="status" className="py-3 text-muted">
          {failure ? describeError(failure) : replies ? whyNone : "Loading..."}
        </p>
      )}
      <div className="mt-3 flex items-center justify-between">
        {isAdmin ? (
          <Link to={`${paths.settings}#replies`} className="link">
            Write and edit them in Settings
          </Link>
        ) : (
          <p className="text-muted">An admin can write and edit them.</p>
        )}
        <Button variant="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </SmallModal>
  );
}
