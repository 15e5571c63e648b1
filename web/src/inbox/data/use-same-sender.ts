import type { Message } from "@contract/message";
import { queries } from "@contract/queries";
import { useMemo } from "react";
import { tap } from "rxjs";
import { select } from "~/inbox/data/select/matching";
import { changedMessages } from "~/inbox/data/sync/snapshots";
import { useInbox, useKnownMessages } from "~/inbox/data/sync/inbox-context";
import { createLiveHook } from "~/inbox/data/sync/use-live";

const useLive = createLiveHook("same-sender");

/** The newest other messages from a message's address, if it has one. */
export function useSameSender({ id, emailKey }: Message, atMost: number) {
  const { db, cache } = useInbox();
  const spec = useMemo(() => (emailKey ? queries.fromSender(emailKey) : undefined), [emailKey]);
  // The message itself may be among them, and one more shows whether the list is cut.
  useLive(
    useMemo(
      () =>
        spec && db.listen(spec, atMost + 2).pipe(tap((snapshot) => cache.receive(changedMessages(snapshot)))),
      [db, cache, spec, atMost],
    ),
  );
  const known = useKnownMessages();
  const others = spec ? select(spec, known).filter((other) => other.id !== id) : [];
  return { messages: others.slice(0, atMost), hasMore: others.length > atMost };
}
