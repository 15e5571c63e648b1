import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getFirestore } from "firebase-admin/firestore";
import { collections } from "../../../functions/src/store/collections";
import { suite } from "../../support/suite";
import { openDashboard } from "./dashboard";
import { expect, test } from "./fixtures";

const emulatorLog = () =>
  readdirSync(suite.stage)
    .filter((name) => /^firestore.*\.log$/.test(name))
    .map((name) => readFileSync(join(suite.stage, name), "utf8"))
    .join("");

/** Resolves to a function that says whether the emulator still knows the page's connection. */
async function openAndWatch(page, admin) {
  const streamed = page.waitForRequest((request) => request.url().includes("RID=rpc"));
  await openDashboard(page, admin);
  const id = new URL((await streamed).url()).searchParams.get("SID");
  const channel = `http://127.0.0.1:${suite.ports.firestoreDirect}/google.firestore.v1.Firestore/Listen/channel`;
  return async () => (await fetch(`${channel}?VER=8&SID=${id}`, { method: "POST" })).ok;
}

test("a page that leaves, closes or crashes leaves no listener in the emulator", async ({
  admin,
  anotherBrowser,
}) => {
  const ways = [
    (page) => page.goto("about:blank"),
    (page) => page.close(),
    (page) => page.goto("chrome://crash").catch(() => {}),
  ];
  for (const go of ways) {
    const page = await anotherBrowser();
    const isKnown = await openAndWatch(page, admin);
    expect(await isKnown()).toBe(true);
    await go(page);
    await expect.poll(isKnown).toBe(false);
  }

  // Each inbox listened for erasures. The emulator would queue 10,000 for a listener that is left, then complain.
  const markers = Array.from({ length: 10_100 }, () => collections.erasures().doc());
  const [creating, deleting] = [getFirestore().batch(), getFirestore().batch()];
  for (const marker of markers) {
    creating.create(marker, { erasedAt: new Date() });
    deleting.delete(marker);
  }
  await creating.commit();
  await deleting.commit();
  expect(emulatorLog().includes("too many pending")).toBe(false);
});
