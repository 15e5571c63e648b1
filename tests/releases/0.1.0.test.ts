import { expect, test } from "vitest";
import { LOCAL_ADMIN } from "../../scripts/sample/local-admin";
import { aClient } from "../api/client";
import { useRelease } from "./release";
import { readSaved, savedMessages } from "./saved";

const responses = readSaved("0.1.0", "responses.json");
const documents = Object.entries(readSaved("0.1.0", "documents.json"));

/** That version had no route for a conversation, so its entries are as it stored them, less what only Undo needs. */
const savedEntries = (id) =>
  documents
    .filter(([path]) => path.startsWith(`messages/${id}/history/`))
    .map(([path, { request, lastChangeBefore, ...entry }]) => ({ id: path.split("/").at(-1), ...entry }))
    .sort((a, b) => a.at.localeCompare(b.at));

const site = useRelease("0.1.0", savedEntries);
const receipted = savedMessages("0.1.0").find(({ reference }) => reference === "H99X-GD7V");
const { hasWebhook, ...team } = responses["/settings"].data;

test("the data folder opens with every message, entry, setting and account", async () => {
  const admin = await site.signIn(LOCAL_ADMIN);
  await site.expectEveryMessage(admin);
  expect((await admin.get("/settings")).data).toMatchObject(team);
  expect((await admin.get("/users/me")).body).toEqual(responses["/users/me"]);

  const logIn = async (name) => {
    const account = { email: `${name}@linklight.example`, password: "sample-password" };
    return (await aClient(site).post("/users/login", account)).data?.user.role;
  };
  expect(await Promise.all(["colleague", "user", "disabled"].map(logIn))).toEqual([
    "admin",
    "user",
    undefined,
  ]);
});

test("the notices that were on their way are sent, once", async () => {
  await site.expectSentOnce([
    "ana@example.com: We have your message [G9VY-78JD]",
    "sales@linklight.example: Many enquiries are arriving: 2 more enquiries in the inbox",
    "sales@linklight.example: New enquiry from Ana Queued, Sample Freight [G9VY-78JD]",
  ]);
});

test("an answer to its receipt joins the message, and a new enquiry arrives", async () => {
  const admin = await site.signIn(LOCAL_ADMIN);
  await site.expectAnswerToJoin(admin, "mails/receipt.eml", receipted.email, receipted.id);
  await site.expectEnquiryToArrive(admin);
});

test("the backup is restored whole, sends nothing, and takes an answer", async () => {
  const admin = await site.signIn(LOCAL_ADMIN);
  await site.expectBackupToRestore(admin);
  expect((await admin.get("/settings")).data).toMatchObject(team);
  await site.expectAnswerToJoin(admin, "mails/receipt.eml", receipted.email, receipted.id);
});
