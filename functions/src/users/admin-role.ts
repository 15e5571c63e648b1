import { getAuth, type UserRecord } from "firebase-admin/auth";
import { signalTeamChange } from "../store/signals";
import { endSignInsOf } from "./sign-ins";

// No route calls these: the role is given and taken only by the admin command.

export async function grantAdmin({ uid, customClaims }: UserRecord) {
  await getAuth().setCustomUserClaims(uid, { ...customClaims, admin: true });
  await signalTeamChange();
}

export async function revokeAdmin({ uid, customClaims = {} }: UserRecord) {
  const { admin, ...otherClaims } = customClaims;
  await getAuth().setCustomUserClaims(uid, otherClaims);
  await endSignInsOf(uid);
  await getAuth().revokeRefreshTokens(uid);
}
