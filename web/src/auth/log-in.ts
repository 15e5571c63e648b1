import type { Credentials } from "@contract/user";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { setCurrentUser } from "./current-user";

const COOKIES_BLOCKED =
  "Your browser is blocking cookies, and signing in needs one. Allow cookies for this site.";

export async function logIn(credentials: Credentials) {
  const { data } = await api("POST /users/login", { body: credentials });
  // The types promise both, but a proxy or an older function may not.
  if (!data?.user) throw new ApiError(200, "No user data returned");
  if (!data.user.role) throw new ApiError(200, "User role not provided by server");

  await api("GET /users/me").catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 401) throw new ApiError(401, COOKIES_BLOCKED);
  });
  setCurrentUser(data.user);
  return data.user;
}
