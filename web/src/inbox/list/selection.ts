import { useEffect, useMemo, useRef, useState } from "react";
import type { View } from "@contract/queries";
import type { Row } from "@contract/row";
import { actionShortcuts, type Action, type Change } from "~/inbox/actions/changes";
import { useChange } from "~/inbox/actions/use-change";
import { findCardLink, focusPageTitle } from "~/inbox/components/page";
import { useShortcuts } from "~/inbox/components/shortcuts";

const focusedCardId = () => document.activeElement?.closest<HTMLElement>("[data-message]")?.dataset.message;

/** Only what is still in the list counts as selected, so an action never reaches a message that has left it. */
export function useSelection(messages: Row[]) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const changeMessages = useChange();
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

  const set = (chosen: Row[]) => setIds(new Set(chosen.map(({ id }) => id)));

  /** Changing messages ends the selection. */
  function change(targets: Row[], chosen: Change) {
    set([]);
    changeMessages(targets, chosen);
  }

  return { ids, selected, toggle, set, change };
}

export type Selection = ReturnType<typeof useSelection>;

/** Keys act on the selection or, without one, on the card that has the focus. */
export function useListKeys(shown: Row[], view: View, selection: Selection) {
  const focusedIndex = () => shown.findIndex(({ id }) => id === focusedCardId());

  function step(by: number) {
    const index = focusedIndex();
    const target =
      index < 0
        ? shown.find(({ id }) => (findCardLink(id)?.getBoundingClientRect().top ?? -1) > 0)
        : shown[index + by];
    findCardLink(target?.id)?.focus();
    findCardLink(target?.id)?.scrollIntoView({ block: "nearest" });
  }

  // When the focused card leaves the list, the focus moves to the card that replaces it.
  const actedAt = useRef(-1);
  useEffect(() => {
    if (actedAt.current < 0) return;
    if (document.activeElement === document.body) {
      const nextCard = findCardLink((shown[actedAt.current] ?? shown.at(-1))?.id);
      if (nextCard) nextCard.focus();
      else focusPageTitle();
    }
    actedAt.current = -1;
  }, [shown]);

  function perform(action: Action) {
    actedAt.current = focusedIndex();
    const targets =
      selection.selected.length > 0 ? selection.selected : shown.filter(({ id }) => id === focusedCardId());
    selection.change(targets.filter(action.appliesTo), action);
  }

  // eslint-disable-next-line react-hooks/refs -- `perform` runs on a key, never during render.
  const actions = actionShortcuts(view, perform);
  useShortcuts({
    next: () => step(1),
    previous: () => step(-1),
    open: () => findCardLink(focusedCardId())?.click(),
    select() {
      const id = focusedCardId();
      if (id) selection.toggle(id);
    },
    ...actions,
  });
}
