import type { Row } from "@contract/row";
import type { View } from "@contract/queries";
import { useEffect, useRef } from "react";
import { actionsIn, type Action, type Change } from "~/inbox/actions/actions";
import { useShortcuts } from "~/inbox/keyboard/shortcuts";
import { focusPageTitle } from "~/inbox/page/page";
import { cardLinkOf, focusedCardId } from "./card";
import type { Selection } from "./use-selection";

/** Keys act on the selection or, without one, on the card that has the focus. */
export function useListKeys(
  shown: Row[],
  view: View,
  selection: Selection,
  change: (messages: Row[], change: Change) => void,
) {
  const focusedIndex = () => shown.findIndex(({ id }) => id === focusedCardId());

  function step(by: number) {
    const index = focusedIndex();
    const target =
      index < 0
        ? shown.find(({ id }) => (cardLinkOf(id)?.getBoundingClientRect().top ?? -1) > 0)
        : shown[index + by];
    cardLinkOf(target?.id)?.focus();
    cardLinkOf(target?.id)?.scrollIntoView({ block: "nearest" });
  }

  // When the focused card leaves the list, the one that takes its place takes the focus too.
  const actedAt = useRef(-1);
  useEffect(() => {
    if (actedAt.current < 0) return;
    if (document.activeElement === document.body) {
      const heir = cardLinkOf((shown[actedAt.current] ?? shown.at(-1))?.id);
      if (heir) heir.focus();
      else focusPageTitle();
    }
    actedAt.current = -1;
  }, [shown]);

  function perform(action: Action) {
    actedAt.current = focusedIndex();
    const targets =
      selection.selected.length > 0 ? selection.selected : shown.filter(({ id }) => id === focusedCardId());
    change(targets.filter(action.suits), action);
  }

  const actions = actionsIn(view);
  useShortcuts({
    next: () => step(1),
    previous: () => step(-1),
    open: () => cardLinkOf(focusedCardId())?.click(),
    select() {
      const id = focusedCardId();
      if (id) selection.toggle(id);
    },
    handle: () => perform(actions.handle),
    markUnread: () => perform(actions.markUnread),
    spam: () => perform(actions.spam),
    trash: () => perform(actions.trash),
  });
}
