import { toDotenv, type Settings } from "../function-settings";
import { fillProjectFolder, firebaseConfig } from "../project-folder";
import { HOST, type SuiteLayout } from "./layout";

/** The deployed firebase.json, plus the ports and the browser's way to them. */
function emulatorConfig({ ports }: SuiteLayout, withUi: boolean) {
  const at = (port: number) => ({ host: HOST, port });
  const emulators = {
    hosting: at(ports.hosting),
    auth: at(ports.auth),
    firestore: { ...at(ports.firestore), websocketPort: ports.firestoreSocket },
    functions: at(ports.functions),
    hub: at(ports.hub),
    logging: at(ports.logging),
    eventarc: at(ports.eventarc),
    tasks: at(ports.tasks),
    ui: { ...at(ports.ui), enabled: withUi },
    singleProjectMode: false,
  };
  const loopback = `http://${HOST}:${ports.auth} http://${HOST}:${ports.firestore}`;
  const config = JSON.stringify({ ...firebaseConfig(), emulators }, null, 2);
  return config.replaceAll("connect-src ", `connect-src ${loopback} `);
}

/** Fills the folder that a suite runs from. */
export function stage(layout: SuiteLayout, settings: Settings, withUi: boolean) {
  const { LINKLIGHT_DELIVERY = "{}", ...plainSettings } = settings;
  fillProjectFolder(layout.stage, {
    "firebase.json": emulatorConfig(layout, withUi),
    "functions/.env.local": toDotenv(plainSettings),
    // Without this file the emulator would ask the real Secret Manager.
    "functions/.secret.local": toDotenv({ LINKLIGHT_DELIVERY }),
  });
}
