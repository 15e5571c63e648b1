import { Failure } from "../terminal/failure";
import type { Firebase } from "./firebase-cli";
import { CREATE_DATABASE } from "./remedies";

interface Database {
  name: string;
  type: string;
  databaseEdition?: string;
}

/** The CLI would create a missing database unasked, in a place that can never be changed. */
export async function checkDatabase(firebase: Firebase) {
  const databases = await firebase.json<Database[]>("firestore:databases:list");
  const database = databases.find(({ name }) => name.endsWith("/(default)"));
  if (!database) throw new Failure(`${firebase.project} has no (default) database. ${CREATE_DATABASE}`);
  if (database.databaseEdition === "ENTERPRISE" || database.type !== "FIRESTORE_NATIVE") {
    throw new Failure(
      "The (default) database must be the Standard edition, in Native mode. Use a new project or, if the " +
        `database holds nothing that you need, delete it. ${CREATE_DATABASE}`,
    );
  }
}
