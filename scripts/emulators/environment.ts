import { functionSettings, type Settings } from "../function-settings";
import { HOST, type SuiteLayout } from "./layout";

/** Stops Google's libraries from looking for a metadata server, and the CLI for news and updates. */
export const OFFLINE = { METADATA_SERVER_DETECTION: "none", NO_UPDATE_NOTIFIER: "1", CI: "true" };

/** Points the Admin SDK at a suite. */
export function emulatorEnvironment({ projectId, ports }: SuiteLayout) {
  return {
    METADATA_SERVER_DETECTION: OFFLINE.METADATA_SERVER_DETECTION,
    GCLOUD_PROJECT: projectId,
    FIRESTORE_EMULATOR_HOST: `${HOST}:${ports.firestore}`,
    FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${ports.auth}`,
  };
}

/** What the functions are told locally. Mail always goes to the suite's own server, whatever .env says. */
export function localSettings({ origin, ports }: SuiteLayout, siteUrl = origin): Settings {
  return {
    ...functionSettings(),
    LINKLIGHT_SITE_URL: siteUrl,
    LINKLIGHT_ORIGINS: origin,
    LINKLIGHT_WEB_API_KEY: "local",
    LINKLIGHT_DELIVERY: JSON.stringify({ smtp: { url: `smtp://${HOST}:${ports.mail}` } }),
  };
}
