import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toDotenv, type Settings } from "../function-settings";
import { firebaseToolsFolder, packageRoot, siteBuild } from "../places";
import { HOST, type SuiteLayout } from "./layout";

const COPIED = ["firestore.rules", "firestore.indexes.json", "functions/package.json", "functions/lib"];

/** The deployed firebase.json, plus the ports and the browser's way to them. */
function emulatorConfig({ ports }: SuiteLayout, withUi: boolean) {
  const loopback = `http://${HOST}:${ports.auth} http://${HOST}:${ports.firestore}`;
  const deployed = readFileSync(join(packageRoot, "firebase.json"), "utf8");
  const config = JSON.parse(deployed.replaceAll("connect-src ", `connect-src ${loopback} `)) as {
    hosting: object;
  };
  const at = (port: number) => ({ host: HOST, port });
  return {
    ...config,
    hosting: { ...config.hosting, public: "site" },
    emulators: {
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
    },
  };
}

/** Fills the folder that a suite runs from. */
export function stage(layout: SuiteLayout, settings: Settings, withUi: boolean) {
  const { LINKLIGHT_DELIVERY = "{}", ...plainSettings } = settings;
  const staged = (path: string) => join(layout.stage, path);

  rmSync(layout.stage, { recursive: true, force: true });
  mkdirSync(layout.stage, { recursive: true });
  cpSync(siteBuild, staged("site"), { recursive: true });
  for (const path of COPIED) cpSync(join(packageRoot, path), staged(path), { recursive: true });
  symlinkSync(dirname(firebaseToolsFolder), staged("node_modules"), "junction");

  writeFileSync(staged("firebase.json"), JSON.stringify(emulatorConfig(layout, withUi), null, 2));
  writeFileSync(staged("functions/.env.local"), toDotenv(plainSettings));
  // Without this file the emulator would ask the real Secret Manager.
  writeFileSync(staged("functions/.secret.local"), toDotenv({ LINKLIGHT_DELIVERY }));
}
