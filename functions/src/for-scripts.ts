// All that the commands may use of the server, beside the contract. Whatever is not here can change freely.

export { backfill } from "./backfill/backfill";
export { BACKFILL_KEY, DELIVERY_SECRET, environmentSchema, parseDelivery } from "./config/config";
export { reasonOf } from "./errors/reason-of";
export { eraseOld, sweep } from "./jobs/jobs";
export { readArchivePage } from "./messages/archive";
export { newMessage } from "./messages/new-message";
export { restoreMessages, type SavedMessage } from "./messages/restore";
export { readAllHistories } from "./store/history";
export { countMessages, createMessage } from "./store/messages";
export { readChosenSettings, readSettings, restoreSettings } from "./store/settings";
export { findAccount, listAdmins, passwordLink } from "./users/accounts";
export { grantAdmin, revokeAdmin } from "./users/admin-role";
