import { readFileSync } from "node:fs";
import { initializeTestEnvironment } from "@firebase/rules-unit-testing";
import {
  collection,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  setDoc,
  setLogLevel,
  updateDoc,
} from "firebase/firestore";
import { afterAll, expect, test } from "vitest";
import { HOST, testLayout } from "../../scripts/emulators/layout";

setLogLevel("silent");

const environment = await initializeTestEnvironment({
  projectId: "demo-rules",
  firestore: {
    host: HOST,
    port: testLayout().ports.firestore,
    rules: readFileSync("firestore.rules", "utf8"),
  },
});
afterAll(() => environment.cleanup());

const READABLE = [
  "messages/one",
  "messages/one/history/note",
  "erasures/gone",
  "signals/team",
  "writing/one",
];
const SERVER_ONLY = [
  "signIns/live",
  "submissions/one",
  "quotas/one",
  "settings/inbox",
  "keys/hash",
  "files/one",
  "files/one/chunks/0",
  "mailIds/one",
  "secondFactors/admin",
  "imports/one",
  "auditLog/one",
  "other/one",
];

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000);

await environment.withSecurityRulesDisabled(async (context) => {
  const db = context.firestore();
  for (const path of [...READABLE, ...SERVER_ONLY]) await setDoc(doc(db, path), { stored: true });
  await setDoc(doc(db, "signIns/live"), { userId: "admin", expiresAt: inHours(1) });
  await setDoc(doc(db, "signIns/with-code"), {
    userId: "admin",
    hasSecondFactor: true,
    expiresAt: inHours(1),
  });
  await setDoc(doc(db, "signIns/expired"), { userId: "admin", expiresAt: inHours(-1) });
  await setDoc(doc(db, "signIns/of-user"), { userId: "user", expiresAt: inHours(1) });
});

const as = (userId, claims) => environment.authenticatedContext(userId, claims).firestore();
const admin = as("admin", { admin: true, signInId: "live" });
const member = as("reader-user", { member: true, signInId: "of-user" });

const REFUSED = {
  "a signed-out visitor": environment.unauthenticatedContext().firestore(),
  "a user without the claim": as("user", { signInId: "of-user" }),
  "a user whose claim is only truthy": as("user", { admin: "true", signInId: "of-user" }),
  "an admin who signed in past our API": as("admin", { admin: true }),
  "a member who has been signed out": as("user", { member: true, signInId: "deleted" }),
  "an admin who has logged out": as("admin", { admin: true, signInId: "deleted" }),
  "an admin whose sign-in has expired": as("admin", { admin: true, signInId: "expired" }),
  "an admin with someone else's sign-in": as("reader-admin", { admin: true, signInId: "of-user" }),
};

const expectDenied = (request, who) =>
  expect(request, who).rejects.toMatchObject({ code: "permission-denied" });

test.each(READABLE)("a signed-in admin or member reads %s, and nobody else does", async (path) => {
  for (const db of [admin, member]) expect((await getDoc(doc(db, path))).data()).toEqual({ stored: true });
  for (const [who, db] of Object.entries(REFUSED)) await expectDenied(getDoc(doc(db, path)), who);
});

test.each(["messages", "messages/one/history", "erasures"])(
  "a signed-in admin lists %s, and nobody else does",
  async (path) => {
    expect((await getDocs(collection(admin, path))).size).toBe(1);
    for (const [who, db] of Object.entries(REFUSED)) await expectDenied(getDocs(collection(db, path)), who);
  },
);

test("what is left of an erased message's history is hidden", async () => {
  await expectDenied(getDocs(collection(admin, "messages/gone/history")));
});

test.each(SERVER_ONLY)("not even an admin reads %s", async (path) => {
  await expectDenied(getDoc(doc(admin, path)));
  await expectDenied(getDocs(doc(admin, path).parent));
});

test.each([...READABLE, ...SERVER_ONLY])("no browser writes %s", async (path) => {
  for (const db of [admin, member, REFUSED["a signed-out visitor"]]) {
    await expectDenied(setDoc(doc(db, `${path}-new`), { stored: true }));
    await expectDenied(updateDoc(doc(db, path), { isRead: true }));
    await expectDenied(deleteDoc(doc(db, path)));
  }
});

test("a required second factor shuts out every sign-in that gave no code", async () => {
  const read = (db) => getDoc(doc(db, "messages/one"));
  const setSettings = (change) =>
    environment.withSecurityRulesDisabled((context) => change(doc(context.firestore(), "settings/inbox")));
  await setSettings((settings) => setDoc(settings, { requiresSecondFactor: true }));
  for (const db of [admin, member]) await expectDenied(read(db));
  expect((await read(as("admin", { admin: true, signInId: "with-code" }))).exists()).toBe(true);

  await setSettings(deleteDoc);
  expect((await read(member)).exists()).toBe(true);
});
