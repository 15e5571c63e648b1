import { useEffect } from "react";
import { create } from "zustand";
import type { Message } from "@contract/message";
import { deferred } from "~/inbox/components/deferred";

/** `messages` are as they were when the admin asked, so that one that is moved meanwhile is spared. */
export type Erasure = ({ messages: Pick<Message, "id" | "status">[] } | { sender: Message }) & {
  onErased?: () => void;
};

export const useErasureRequest = create<{ erasure?: Erasure }>(() => ({}));
export const closeEraseDialog = () => useErasureRequest.setState({ erasure: undefined });

export const openEraseDialog = (erasure: Erasure) => useErasureRequest.setState({ erasure });

const EraseConfirmation = deferred(() => import("./erase-confirmation"));

/** Stands apart from the list and the message, either of which a colleague's change may take away while it asks. */
export function EraseDialog() {
  const { erasure } = useErasureRequest();
  useEffect(() => closeEraseDialog, []);
  return erasure && <EraseConfirmation erasure={erasure} />;
}
