import { getAuth, type UserRecord } from "firebase-admin/auth";
import { isOnTeam } from "../contract/site";
import type { User } from "../contract/user";

const ROLES = ["admin", "member"] as const;

export function toUser({ uid, email = "", displayName, customClaims }: UserRecord): User {
  return {
    id: uid,
    email,
    name: displayName || email.replace(/@.*/, ""),
    role: ROLES.find((role) => customClaims?.[role] === true) ?? "user",
  };
}

export async function findAccount(email: string) {
  const { users } = await getAuth().getUsers([{ email }]);
  return users[0];
}

/** Those of these addresses whose account has been switched off. */
export async function disabledAmong(emails: string[]) {
  if (emails.length === 0) return [];
  const { users } = await getAuth().getUsers(emails.map((email) => ({ email })));
  return users.flatMap(({ disabled, email }) => (disabled && email) || []);
}

/** The claim is the only record of who has a role, and claims cannot be queried. */
export async function listTeamAccounts() {
  const accounts: UserRecord[] = [];
  let pageToken: string | undefined;
  do {
    const page = await getAuth().listUsers(1_000, pageToken);
    accounts.push(...page.users.filter((account) => !account.disabled && isOnTeam(toUser(account))));
    pageToken = page.pageToken;
  } while (pageToken);
  return accounts.sort((a, b) => toUser(a).name.localeCompare(toUser(b).name));
}

export const listTeam = async () => (await listTeamAccounts()).map(toUser);

export const listAdmins = async () => (await listTeam()).filter(({ role }) => role === "admin");
