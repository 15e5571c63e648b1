import { initializeApp } from "firebase-admin/app";
import { onDocumentWritten } from "firebase-functions/firestore";
import { onRequest } from "firebase-functions/https";
import { setGlobalOptions } from "firebase-functions/options";
import { onSchedule } from "firebase-functions/scheduler";
import { app } from "./api/app";
import { DELIVERY_SECRET } from "./config/config";
import { backfillOnRequest } from "./jobs/backfill-request";
import * as jobs from "./jobs/jobs";

initializeApp();

// The rewrite in firebase.json names the same region.
setGlobalOptions({ region: "us-central1", maxInstances: 10, memory: "512MiB", secrets: [DELIVERY_SECRET] });

// Unless it is declared, public access is given only at creation, so a rerun would not mend a failed first deploy.
export const api = onRequest({ cors: false, invoker: "public" }, app);

export const backfill = onRequest(
  { cors: false, invoker: "public", timeoutSeconds: 120, maxInstances: 1, secrets: [] },
  backfillOnRequest,
);

// Not retried by the platform: the sweep finds whatever is still due.
export const notify = onDocumentWritten({ document: "messages/{id}", timeoutSeconds: 120 }, (event) =>
  jobs.afterMessageWrite(event.data?.after),
);

// Cloud Scheduler gives three jobs free.
export const sweep = onSchedule({ schedule: "every 5 minutes", timeoutSeconds: 540 }, jobs.sweep);

export const eraseOld = onSchedule({ schedule: "every day 03:00", timeoutSeconds: 1_800 }, jobs.eraseOld);
