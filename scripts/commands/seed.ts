import { listAdmins } from "../../functions/src/for-scripts";
import { connectToRunningSuite } from "../connection/connect";
import { withoutTriggers } from "../emulators/triggers";
import { seedMessages } from "../sample/messages";
import { progress } from "../terminal/progress";

export async function seed(count: number) {
  const suite = await connectToRunningSuite();
  const [owner] = await listAdmins();
  await withoutTriggers(suite, () => seedMessages(count, owner?.id ?? null, progress("Added", count)));
}
