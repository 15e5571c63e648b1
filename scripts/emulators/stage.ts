import { toDotenv, type Settings } from "../project/function-settings";
import { fillProjectFolder, firebaseConfig } from "../project/project-folder";
import { HOST, type SuiteLayout } from "./layout";
import { freePort } from "./ports";

/** The deployed firebase.json, plus the ports and the browser's way to them. */
async function emulatorConfig({ ports }: SuiteLayout, withUi: boolean) {
  const at = (port: number) => ({ host: HOST, port });
  const emulators = {
    hosting: at(ports.hosting),
    auth: at(ports.auth),
    firestore: { ...at(ports.firestoreDirect), websocketPort: ports.firestoreSocket },
    functions: at(ports.functions),
    hub: at(ports.hub),
    logging: at(ports.logging),
    // The CLI always starts these two, and nothing calls them.
    eventarc: at(await freePort()),
    tasks: at(await freePort()),
    ui: { ...at(ports.ui), enabled: withUi },
    singleProjectMode: false,
  };
  const loopback = `http://${HOST}:${ports.auth} http://${HOST}:${ports.firestore}`;
  const config = JSON.stringify({ ...firebaseConfig(), emulators }, null, 2);
  return config.replaceAll("connect-src ", `connect-src ${loopback} `);
}

/** Fills the folder that a suite runs from. */
export async function stage(layout: SuiteLayout, settings: Settings, withUi: boolean) {
  const { LINKLIGHT_DELIVERY = "{}", ...plainSettings } = settings;
  fillProjectFolder(layout.stage, {
    "firebase.json": await emulatorConfig(layout, withUi),
    "functions/.env.local": toDotenv(plainSettings),
    // Without this file the emulator would ask the real Secret Manager.
    "functions/.secret.local": toDotenv({ LINKLIGHT_DELIVERY }),
  });
}
