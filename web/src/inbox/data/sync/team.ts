import type { Team } from "@contract/settings";

/** As the inbox keeps it: admins and members in one list, by name. */
export const withColleagues = ({ admins, members, ...shared }: Team) => ({
  ...shared,
  colleagues: [...admins, ...members].sort((a, b) => a.name.localeCompare(b.name)),
});
