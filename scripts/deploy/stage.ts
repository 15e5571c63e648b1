import { toDotenv, withCompanySettings, type Settings } from "../project/function-settings";
import { fillProjectFolder, firebaseConfig } from "../project/project-folder";

/** Fills the folder that is deployed. The secret goes to Secret Manager, never into it. */
export function stageDeployment(folder: string, { LINKLIGHT_DELIVERY, ...plainSettings }: Settings) {
  fillProjectFolder(folder, {
    "firebase.json": JSON.stringify(firebaseConfig(), null, 2),
    "functions/.env": toDotenv(withCompanySettings(plainSettings)),
  });
}
