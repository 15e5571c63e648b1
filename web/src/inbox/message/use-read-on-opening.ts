import type { Message } from "@contract/message";
import { useEffect, useEffectEvent } from "react";
import { useLocation } from "react-router-dom";
import { READ_BY_OPENING } from "~/inbox/actions/actions";
import { useChange } from "~/inbox/actions/use-change";

const openings = new Set<string>();

/** Once for each step of the browser's history: Back to a message that was marked unread leaves it so. */
export function useReadOnOpening(message: Message) {
  const changeMessages = useChange();
  const { key } = useLocation();
  const markRead = useEffectEvent(() => {
    const opening = `${key} ${message.id}`;
    if (!openings.has(opening)) changeMessages([message], READ_BY_OPENING);
    openings.add(opening);
  });
  useEffect(() => markRead(), []);
}
