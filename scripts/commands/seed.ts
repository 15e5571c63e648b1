import { listAdmins } from "../../functions/src/users/accounts";
import { withoutTriggers } from "../emulators/hub";
import { progress } from "../progress";
import { seedMessages } from "../sample/messages";
import { connectToRunningSuite } from "../target";

export async function seed(count: number) {
  const suite = await connectToRunningSuite();
  const [owner] = await listAdmins();
  await withoutTriggers(suite, () => seedMessages(count, owner?.id ?? null, progress("Added", count)));
}
