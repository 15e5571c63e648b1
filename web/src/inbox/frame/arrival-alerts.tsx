import type { Message } from "@contract/message";
import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router-dom";
import { useInbox } from "~/inbox/data/inbox-context";
import { notifyOnDesktop } from "~/inbox/parts/desktop-notifications";
import { pathTo } from "~/inbox/parts/place";
import { counted, fullName } from "~/inbox/parts/words";

/** Tells of new messages without showing anything: to screen readers, and on the desktop if asked to. */
export function ArrivalAlerts() {
  const { cache } = useInbox();
  const navigate = useNavigate();
  const [announcement, announce] = useState({ id: "", text: "" });

  const tellOf = useEffectEvent(([first, ...others]: Message[]) => {
    if (!first) return;
    const text =
      others.length > 0 ? counted(others.length + 1, "new message") : `New message from ${fullName(first)}`;
    announce({ id: first.id, text });
    notifyOnDesktop(text, { body: others.length > 0 ? "" : first.company, tag: first.id }, () => {
      void navigate(pathTo({ messageId: others.length > 0 ? null : first.id }));
    });
  });

  useEffect(() => {
    let told = cache.known.get().arrivals.length;
    return cache.known.subscribe(() => {
      const untold = cache.known.get().arrivals.slice(told);
      told += untold.length;
      tellOf(untold.flatMap((id) => cache.get(id) ?? []).filter(({ status }) => status === "open"));
    });
  }, [cache]);

  return (
    <div aria-live="polite" className="sr-only">
      {/* Keyed, so that a second message from the same person is spoken too. */}
      <p key={announcement.id}>{announcement.text}</p>
    </div>
  );
}
