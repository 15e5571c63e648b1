import { getApps } from "firebase-admin/app";
import { connectToSuite } from "../../scripts/connection/connect";
import { localSettings } from "../../scripts/emulators/environment";
import { testLayout } from "../../scripts/emulators/layout";

export const suite = testLayout();

/**
 * Points this process at the test emulators. Under another project id it gets a database and accounts of its own,
 * where no trigger fires, so that a test can call the jobs itself.
 */
export function connect(projectId = suite.projectId) {
  const layout = { ...suite, projectId };
  if (getApps().length === 0) connectToSuite(layout);
  Object.assign(process.env, localSettings(layout));
  return layout;
}
