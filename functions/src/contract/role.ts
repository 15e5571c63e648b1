import type { User } from "./user";

/** Admins and members work in the inbox. */
export const isOnTeam = (person?: Partial<Pick<User, "role">> | null) =>
  person?.role === "admin" || person?.role === "member";
