import { Mail, Search, X } from "lucide";
import { useRef } from "react";
import type { Place } from "~/inbox/parts/place";
import { SHORTCUTS, shortcutsAreOn, useShortcuts } from "~/inbox/parts/shortcuts";
import { TopicSelect } from "~/inbox/parts/topic-select";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { COMPACT_CONTROL } from "~/ui/select";
import { useStore } from "~/ui/store";
import type { Go } from "./use-place";

const MAX_SEARCH_LENGTH = 300;

interface ToolbarProps {
  place: Place;
  go: Go;
  onType: (search: string) => void;
}

export function Toolbar({ place, go, onType }: ToolbarProps) {
  const input = useRef<HTMLInputElement>(null);
  const showsKey = useStore(shortcutsAreOn);
  useShortcuts({ search: () => input.current?.select() });

  function clear() {
    onType("");
    input.current?.focus();
  }

  return (
    <div role="search" className="mt-2.5 flex gap-2 max-md:flex-wrap md:mt-5">
      <div className="relative flex min-w-0 flex-1 items-center max-md:basis-full">
        <Icon node={Search} className="pointer-events-none absolute left-3 text-muted" />
        <input
          ref={input}
          type="search"
          aria-label="Search contacts"
          placeholder="Search contacts..."
          maxLength={MAX_SEARCH_LENGTH}
          spellCheck={false}
          value={place.search}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={({ key, currentTarget }) => {
            // Hands the keyboard back to the shortcuts, and on a phone puts it away.
            if (key === "Enter" || (key === "Escape" && !place.search)) currentTarget.blur();
          }}
          className={`${COMPACT_CONTROL} pr-11 pl-9 [&::-webkit-search-cancel-button]:hidden`}
        />
        {place.search ? (
          <Button
            variant="quiet"
            size="compactSquare"
            aria-label="Clear search"
            onClick={clear}
            className="absolute right-0"
          >
            <Icon node={X} />
          </Button>
        ) : (
          showsKey && (
            <kbd
              aria-hidden
              className="pointer-events-none absolute right-3 rounded-sm border border-line px-1.5 font-mono text-label/4.5 text-muted max-md:hidden"
            >
              {SHORTCUTS.search.key}
            </kbd>
          )
        )}
      </div>
      <Button
        variant="secondary"
        size="compact"
        aria-pressed={place.unreadOnly}
        onClick={() => go({ unreadOnly: !place.unreadOnly })}
        className="aria-[pressed=false]:border-edge aria-[pressed=false]:font-normal"
      >
        <Icon node={Mail} />
        Unread
      </Button>
      <TopicSelect
        aria-label="Filter by topic"
        topic={place.topic}
        noTopicLabel="All topics"
        onChoose={(topic) => go({ topic })}
        className="min-w-0 max-md:flex-1 md:w-52"
      />
    </div>
  );
}
