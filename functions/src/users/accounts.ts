import { getAuth, type UserRecord } from "firebase-admin/auth";
import type { User } from "../contract/user";

export function toUser({ uid, email = "", displayName, customClaims }: UserRecord): User {
  return {
    id: uid,
    email,
    name: displayName || email.replace(/@.*/, ""),
    role: customClaims?.admin === true ? "admin" : "user",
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

/** The claim is the only record of who is an admin, and claims cannot be queried. */
export async function listAdmins() {
  const admins: User[] = [];
  let pageToken: string | undefined;
  do {
    const page = await getAuth().listUsers(1_000, pageToken);
    const enabled = page.users.filter((account) => !account.disabled);
    admins.push(...enabled.map(toUser).filter((user) => user.role === "admin"));
    pageToken = page.pageToken;
  } while (pageToken);
  return admins.sort((a, b) => a.name.localeCompare(b.name));
}
