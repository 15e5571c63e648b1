// One instance of a scheduled function, for the benchmark to kill.
import { setTimeout as pause } from "node:timers/promises";
import { fetchMail } from "../../functions/src/jobs/jobs";
import { sweepReplies } from "../../functions/src/replies/deliver";
import { connect } from "../support/suite";

const [job, projectId, delivery] = process.argv.slice(2);
connect(projectId);
process.env.LINKLIGHT_DELIVERY = delivery;
process.on("disconnect", () => process.exit());

for (;;) {
  await { fetchMail, sweepReplies }[job]();
  await pause(100);
}
