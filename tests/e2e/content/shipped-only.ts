import { isShipped, STANDS_ASIDE } from "../../spec/shipped";
import { test } from "../fixtures";

/** For the file or the test that calls it. */
export function onlyForShippedSite() {
  if (!isShipped && process.env.TEST_WORKER_INDEX === undefined) console.log(STANDS_ASIDE);
  test.skip(!isShipped, STANDS_ASIDE);
}
