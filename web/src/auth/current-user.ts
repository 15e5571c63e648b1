import { SIGNED_IN_HINT_COOKIE } from "@contract/site";
import type { Credentials, User } from "@contract/user";
import { useEffect } from "react";
import { createStore, useStore } from "zustand";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";

interface CurrentUser {
  user: User | null;
  isLoading: boolean;
  /** Tells a logout, which leads to the login page, from being turned away. */
  choseToLeave: boolean;
}

const current = createStore<CurrentUser>(() => ({ user: null, isLoading: true, choseToLeave: false }));
let hasAsked = false;

export const setCurrentUser = (user: User | null) =>
  current.setState({ user, isLoading: false, choseToLeave: false });

/** Asks the API who is signed in. If it cannot say, the user stays as they were: at first, signed out. */
export async function refreshCurrentUser() {
  const before = current.getState();
  const user = await api("GET /users/me").then(
    ({ data }) => data.user,
    (error: unknown) => {
      if (error instanceof ApiError && error.status === 401) return null;
      console.error("Could not fetch the current user.", error);
      return before.user;
    },
  );
  // A login or logout that overtook this request knows better.
  if (current.getState() !== before || before.choseToLeave) return;
  if (!user) document.cookie = `${SIGNED_IN_HINT_COOKIE}=; Max-Age=0; Path=/`;
  setCurrentUser(user);
}

/** A visitor costs no function call: the API is asked only when `isNeeded`, or after a login in this browser. */
export function useCurrentUser({ isNeeded = false } = {}) {
  useEffect(() => {
    if (hasAsked || !(isNeeded || document.cookie.includes(`${SIGNED_IN_HINT_COOKIE}=`))) return;
    hasAsked = true;
    void refreshCurrentUser();
  }, [isNeeded]);
  return useStore(current);
}

export async function logIn(credentials: Credentials) {
  const { data } = await api("POST /users/login", { body: credentials });
  // The types promise both, but a proxy or an older function may not.
  if (!data?.user) throw new ApiError(200, "No user data returned");
  if (!data.user.role) throw new ApiError(200, "User role not provided by server");
  setCurrentUser(data.user);
  return data.user;
}

export async function logOut() {
  const before = current.getState();
  current.setState({ ...before, choseToLeave: true });
  try {
    await api("POST /users/logout");
    current.setState({ user: null, isLoading: false, choseToLeave: true });
  } catch (error) {
    current.setState(before);
    throw error;
  }
}
