import { buildWholeIndex, listAdmins } from "../../functions/src/for-scripts";
import { connectToRunningSuite } from "../connection/connect";
import { seedMessages } from "../sample/seed";
import { progress } from "../terminal/progress";

export async function seed(count: number) {
  await connectToRunningSuite();
  const team = await listAdmins();
  await seedMessages(count, team, progress("Added", count));
  await buildWholeIndex();
}
