import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { useOnArrival } from "~/inbox/data/use-arrivals";
import { pathTo } from "~/inbox/navigation/params";
import { counted, fullName } from "~/inbox/wording/words";
import { notifyOnDesktop } from "./desktop-notifications";

/** Tells of new messages without showing anything: to screen readers, and on the desktop if asked to. */
export function ArrivalAlerts() {
  const navigate = useNavigate();
  const [announcement, announce] = useState({ id: "", text: "" });

  useOnArrival((messages) => {
    const [first, ...others] = messages.filter(({ status }) => status === "open");
    if (!first) return;
    const text =
      others.length > 0 ? counted(others.length + 1, "new message") : `New message from ${fullName(first)}`;
    announce({ id: first.id, text });
    notifyOnDesktop(text, { body: others.length > 0 ? "" : first.company, tag: first.id }, () => {
      void navigate(pathTo({ messageId: others.length > 0 ? null : first.id }));
    });
  });

  return (
    <div aria-live="polite" className="sr-only">
      {/* Keyed, so that a second message from the same person is spoken too. */}
      <p key={announcement.id}>{announcement.text}</p>
    </div>
  );
}
