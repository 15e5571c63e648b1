import { buildWholeIndex, listAdmins } from "../../functions/src/for-scripts";
import { connectToRunningSuite } from "../connection/connect";
import { withoutTriggers } from "../emulators/triggers";
import { seedMessages } from "../sample/seed";
import { progress } from "../terminal/progress";

export async function seed(count: number) {
  const suite = await connectToRunningSuite();
  const team = await listAdmins();
  await withoutTriggers(suite, async () => {
    await seedMessages(count, team, progress("Added", count));
    await buildWholeIndex();
  });
}
