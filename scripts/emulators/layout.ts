import { join } from "node:path";
import { stateFolder } from "../project/folders";

export const HOST = "127.0.0.1";
export const DEFAULT_PORT = 5080;

/** A suite takes the site's port and those just above it, so one number moves all of it. */
function portsFrom(site: number) {
  return {
    hosting: site,
    auth: site + 1,
    /** The gateway, which browsers and other programs use. */
    firestore: site + 2,
    functions: site + 3,
    hub: site + 4,
    logging: site + 5,
    firestoreSocket: site + 6,
    mailbox: site + 7,
    firestoreDirect: site + 8,
    mail: site + 9,
    hotReload: site + 10,
    ui: site + 11,
  };
}

/** Where one emulator suite listens and keeps its files. A `demo-` project can reach no real service. */
export function suiteLayout(name: "local" | "test" | "test-pages", port: number) {
  const folder = join(stateFolder, name);
  return {
    projectId: name === "local" ? "demo-linklight" : "demo-linklight-test",
    ports: portsFrom(port),
    origin: `http://${HOST}:${port}`,
    folder,
    /** A copy of the build to run from, so that another build does not disturb a running suite. */
    stage: join(folder, "run"),
    data: join(folder, "data"),
    mail: join(folder, "mail"),
    log: join(folder, "emulators.log"),
  };
}

export type SuiteLayout = ReturnType<typeof suiteLayout>;

/** Apart from the others, since only `npm run edit` takes it. */
export const editorPort = ({ ports }: SuiteLayout) => ports.hosting + 12;

export const testLayout = () => suiteLayout("test", Number(process.env.LINKLIGHT_TEST_PORT ?? 5280));
