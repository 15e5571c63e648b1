import { isShipped, WHY_SKIPPED } from "../../spec/shipped";
import { test } from "../fixtures";

/** For the file or the test that calls it. */
export function onlyForShippedSite() {
  if (!isShipped && process.env.TEST_WORKER_INDEX === undefined) console.log(WHY_SKIPPED);
  test.skip(!isShipped, WHY_SKIPPED);
}
