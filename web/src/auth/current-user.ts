import type { User } from "@contract/user";

export function useCurrentUser(): { user: User | null; isLoading: boolean } {
  return { user: null, isLoading: false };
}
