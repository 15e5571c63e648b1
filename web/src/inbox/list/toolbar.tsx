import { Mail, Search, X } from "lucide";
import { useRef } from "react";
import { isComposing } from "~/browser/is-composing";
import { SHORTCUTS, useShortcutsAreOn, useShortcuts } from "~/inbox/keyboard/shortcuts";
import { MAX_SEARCH_LENGTH, type InboxParams } from "~/inbox/navigation/params";
import type { Go } from "~/inbox/navigation/use-inbox-params";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { COMPACT_CONTROL } from "~/ui/select";
import { FilterChips } from "./filter-chips";
import { Filters } from "./filters";

interface ToolbarProps {
  params: InboxParams;
  go: Go;
  onType: (search: string) => void;
}

export function Toolbar({ params, go, onType }: ToolbarProps) {
  const input = useRef<HTMLInputElement>(null);
  const showsKey = useShortcutsAreOn();
  useShortcuts({ search: () => input.current?.select() });

  function clear() {
    onType("");
    input.current?.focus();
  }

  return (
    <div role="search" className="mt-2.5 flex flex-wrap gap-2 md:mt-5">
      <div className="relative flex min-w-0 flex-1 basis-44 items-center">
        <Icon node={Search} className="pointer-events-none absolute left-3 text-muted" />
        <input
          ref={input}
          type="search"
          aria-label="Search contacts"
          placeholder="Search contacts..."
          maxLength={MAX_SEARCH_LENGTH}
          spellCheck={false}
          value={params.search}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={({ key, currentTarget, nativeEvent }) => {
            if (isComposing(nativeEvent)) return;
            // Hands the keyboard back to the shortcuts, and on a phone puts it away.
            if (key === "Enter" || (key === "Escape" && !params.search)) currentTarget.blur();
          }}
          className={`${COMPACT_CONTROL} pr-11 pl-9 [&::-webkit-search-cancel-button]:hidden`}
        />
        {params.search ? (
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
        aria-pressed={params.unreadOnly}
        onClick={() => go({ unreadOnly: !params.unreadOnly })}
        className="aria-[pressed=false]:border-edge aria-[pressed=false]:font-normal"
      >
        <Icon node={Mail} />
        Unread
      </Button>
      <Filters topic={params.topic} facets={params.facets} go={go} />
      <FilterChips facets={params.facets} go={go} />
    </div>
  );
}
