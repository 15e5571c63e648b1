import { useState } from "react";
import { logOut } from "~/auth/current-user";
import { draftOf, dropDraftsInEveryTab } from "~/inbox/data/sync/drafts";
import { changesAreSettled } from "~/inbox/data/sync/send-change";

/** State that is kept for one message in this tab. Setting nothing drops it. */
export function useDraft<Draft>(kind: "note" | "reply", messageId: string) {
  const stored = draftOf<Draft>(kind, messageId);
  const [draft, setDraft] = useState<Draft | undefined>(() => stored.read());
  const write = (next: Draft | undefined) => {
    setDraft(next);
    stored.write(next);
  };
  return [draft, write] as const;
}

/** Waits for the changes on their way, and leaves no draft behind. */
export async function leaveInbox() {
  await changesAreSettled();
  await logOut();
  dropDraftsInEveryTab();
}
