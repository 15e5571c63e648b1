import type { Row } from "@contract/row";
import { useMemo, useRef, useState } from "react";

/** Only what is still in the list counts as selected, so an action never reaches a message that has left it. */
export function useSelection(messages: Row[]) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchorId = useRef<string>(undefined);
  const selected = useMemo(
    () => (ids.size > 0 ? messages.filter(({ id }) => ids.has(id)) : []),
    [messages, ids],
  );

  /** With `isRange`, everything from the last one toggled follows this one. */
  function toggle(id: string, isRange = false) {
    const positions = [id, anchorId.current].map((each) =>
      messages.findIndex((message) => message.id === each),
    );
    const range =
      isRange &&
      !positions.includes(-1) &&
      messages.slice(Math.min(...positions), Math.max(...positions) + 1);
    const next = new Set(ids);
    for (const each of range || [{ id }]) next[ids.has(id) ? "delete" : "add"](each.id);
    anchorId.current = id;
    setIds(next);
  }

  return { ids, selected, toggle, set: (chosen: Row[]) => setIds(new Set(chosen.map(({ id }) => id))) };
}

export type Selection = ReturnType<typeof useSelection>;
