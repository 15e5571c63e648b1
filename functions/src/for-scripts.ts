// All that the commands may use of the server, beside the contract. Whatever is not here can change freely.

export { backfill } from "./backfill/backfill";
export { BACKFILL_KEY, environmentSchema, readOrigins } from "./config/config";
export { DELIVERY_SECRET, parseDelivery } from "./config/delivery";
export { reasonOf } from "./errors/reason-of";
export { readChunks } from "./files/chunks";
export { findFile } from "./files/files";
export { eraseOld, fetchMail, sweep } from "./jobs/jobs";
export { fetchAgainFrom } from "./mailbox/cursor";
export { lastFetchedAt } from "./mailbox/state";
export { readArchivePage } from "./messages/archive";
export { summarise } from "./messages/exchanges";
export { newMessage } from "./messages/new-message";
export { restoreEntries, restoreFile, restoreMessages, type SavedMessage } from "./messages/restore";
export { stopNotifying } from "./notices/recipients";
export { listPreferences, restorePreferences } from "./reminders/preferences";
export { listSavedReplies, restoreSavedReply } from "./replies/saved-replies";
export { listSignatures, restoreSignature } from "./replies/signatures";
export { buildWholeIndex } from "./search/build";
export { addEntry, readAllHistories } from "./store/history";
export { countMessages, createMessage } from "./store/messages";
export { readChosenSettings, readSettings, restoreSettings } from "./store/settings";
export { findAccount, listAdmins } from "./users/accounts";
export { grantAdmin, revokeAdmin } from "./users/admin-role";
export { passwordLink } from "./users/password-reset";
export { endLapsedSignIns } from "./users/sign-ins";
export { COMPANY_SETTINGS } from "./config/published";
