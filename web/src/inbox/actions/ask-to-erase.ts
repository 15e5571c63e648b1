import type { Message } from "@contract/message";
import { create } from "zustand";

/** `messages` are as they were when the admin asked, so that one that is moved meanwhile is spared. */
export type Erasure = ({ messages: Pick<Message, "id" | "status">[] } | { senderOf: Message }) & {
  onErased?: () => void;
};

export const useAskedErasure = create<{ erasure?: Erasure }>(() => ({}));
export const stopAsking = () => useAskedErasure.setState({ erasure: undefined });

export const askToErase = (erasure: Erasure) => useAskedErasure.setState({ erasure });
