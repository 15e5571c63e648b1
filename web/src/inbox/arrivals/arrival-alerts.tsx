import { pluralise } from "@contract/figures";
import { useEffect, useState } from "react";
import { useNavigate } from "react-router-dom";
import { useIsKnown, useOnArrival } from "~/inbox/data/use-arrivals";
import { pathTo } from "~/inbox/navigation/params";
import { fullName } from "~/inbox/wording/words";
import { notifyOnDesktop } from "./desktop-notifications";

/** Tells of new messages without showing anything: to screen readers, and on the desktop if asked to. */
export function ArrivalAlerts() {
  const navigate = useNavigate();
  const [announcement, announce] = useState<{ id: string; text: string; notification?: Notification }>();
  // Nothing of an erased message stays, in the page or on the desktop.
  const isKnown = useIsKnown(announcement?.id);
  useEffect(() => {
    if (!isKnown) announcement?.notification?.close();
  }, [isKnown, announcement]);

  useOnArrival((messages) => {
    const [first, ...others] = messages.filter(({ status }) => status === "open");
    if (!first) return;
    const { last } = first.conversation;
    const one =
      last?.kind === "mail" ? `${last.by.name} has answered` : `New message from ${fullName(first)}`;
    const text = others.length > 0 ? pluralise(others.length + 1, "new message") : one;
    const notification = notifyOnDesktop(
      text,
      { body: others.length > 0 ? "" : first.company, tag: first.id },
      () => {
        void navigate(pathTo({ messageId: others.length > 0 ? null : first.id }));
      },
    );
    announce({ id: first.id, text, notification });
  });

  return (
    <div aria-live="polite" className="sr-only">
      {/* Keyed, so that a second message from the same person is spoken too. */}
      {isKnown && <p key={announcement?.id}>{announcement?.text}</p>}
    </div>
  );
}
