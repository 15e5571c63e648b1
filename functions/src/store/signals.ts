import { FieldValue } from "firebase-admin/firestore";
import { collections } from "./collections";

/**
 * Tells open inboxes that sign-ins, the team or settings have changed. Firestore checks a listener's
 * rules only when it has something to deliver, so this is also what cuts a revoked one off at once.
 */
export async function signalTeamChange() {
  await collections.signals().doc("team").set({ changedAt: FieldValue.serverTimestamp() });
}
