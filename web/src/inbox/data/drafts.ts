import { useSyncExternalStore } from "react";
import { logOut } from "~/auth/current-user";
import { draftOf, dropDraftsInEveryTab, writtenDrafts, type DraftKind } from "./sync/drafts";
import { changesAreSettled } from "./sync/send-change";

/** State that is kept for one message in this tab. Setting nothing drops it. */
export function useDraft<Draft>(kind: DraftKind, messageId: string) {
  const { read, write } = draftOf<Draft>(kind, messageId);
  /** Takes the draft as it is by then, since an upload or an Undo may end after its dialog has closed. */
  const revise = (next: (draft: Draft | undefined) => Draft | undefined) => write(next(read()));
  return [useSyncExternalStore(writtenDrafts.subscribe, read), revise] as const;
}

/** Waits for the changes on their way, and leaves no draft behind. */
export async function leaveInbox() {
  await changesAreSettled();
  await logOut();
  dropDraftsInEveryTab();
}
