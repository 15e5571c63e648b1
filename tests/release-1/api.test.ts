import { aroundAll, expect, test } from "vitest";
import current from "../../docs/openapi.json";
import { environmentSchema } from "../../functions/src/config/config";
import manifest from "../../package.json";
import { withoutTriggers } from "../../scripts/emulators/triggers";
import { aClient } from "../api/client";
import { createAdmin } from "../support/accounts";
import { anEnquiry } from "../support/an-enquiry";
import { mailsWith } from "../support/mailbox";
import { clearStore, storedMessage } from "../support/store";
import { connect } from "../support/suite";
import { saved, savedMessages, storeSavedMessages } from "./release-1";

const suite = connect();
// A trigger would send the notices that were saved as queued.
aroundAll((tests) => withoutTriggers(suite, tests));

const document = saved("openapi.json");
// The one field that is always there and that version 0.1.0 did not have.
for (const { responses } of Object.values(document.paths["/settings"]))
  responses[200].content["application/json"].schema.properties.data.properties.members = { type: "array" };

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

const inputsOf = ({ requestBody, parameters = [] }) => [
  ...Object.keys(requestBody?.content["application/json"].schema.properties ?? {}),
  ...parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name),
];

test("a program for 0.1.0 makes every call with every field, and gets what that version's document promises", async () => {
  await clearStore();
  await storeSavedMessages();
  const account = await createAdmin();
  const client = aClient({ document });
  const used = {};

  async function call(operationId, { id = "linklight", ...input } = {}, body = input) {
    const { method, path, requestBody, responses } = operations.find(
      (each) => each.operationId === operationId,
    );
    (used[operationId] ??= []).push(...Object.keys(body));
    const address = path.replace("{id}", id);
    const response = requestBody
      ? await client[method](address, body)
      : await client[method](`${address}?${new URLSearchParams(body)}`);
    expect(String(response.status), operationId).toBe(Object.keys(responses)[0]);
    return response.data;
  }

  await call("health");
  await call("login", { email: account.email, password: account.password });
  await call("getMe");
  await call("inboxToken");
  expect((await call("updateMe", { name: "Sam Sample" })).user.name).toBe("Sam Sample");

  const [first, ...rest] = savedMessages();
  expect((await call("readArchive", { cursor: first.id })).data).toEqual(rest);
  const page = await call("listMessages", { limit: 5, status: "open,handled,spam,trash" });
  const nextPage = await call("listMessages", { cursor: page.next, status: "open,handled,spam,trash" });
  const listed = saved("responses.json")["/messages/linklight?status=open,handled,spam,trash"].data.data;
  expect([...page.data, ...nextPage.data]).toEqual(listed);

  const source = { page: "/", referrer: "https://search.example/", utm: { source: "letter" } };
  const enquiry = anEnquiry({ phone: "0123", topic: "Wireless", websiteId: "linklight", source });
  const { id } = await call("sendMessage", { ...enquiry, homepage: "" });
  expect(await storedMessage(id)).toMatchObject(enquiry);

  const changes = {
    isRead: true,
    status: "trash",
    ownerId: account.id,
    followUpOn: "2031-03-01",
    topic: "IoT",
  };
  expect((await call("changeMessage", { id, ...changes })).data).toMatchObject(changes);
  expect((await call("changeMessage", { id, restore: true })).data.status).toBe("open");
  await call("changeMessages", { changeId: "one", ids: [id], changes: { topic: null } });
  await call("undoChange", { changeId: "one", ids: [id] });
  expect((await call("resendNotices", { id })).data.topic).toBe("IoT");
  expect((await call("addNote", { id }, { id: "note", text: "Called." })).data.text).toBe("Called.");
  await call("eraseMessage", { id });
  expect(await call("eraseSender", { email: "a..b@example.com" })).toEqual({ erased: 1 });

  const settings = { recipients: [account.email], sendsReceipts: true, retentionDays: 3_650 };
  await call("updateSettings", settings);
  expect((await call("getSettings")).settings).toEqual(settings);
  expect((await call("sendTestMail")).accepted).toEqual([account.email]);

  await call("logoutOthers");
  await call("changePassword", { currentPassword: account.password, newPassword: "a new password" });
  await call("logout");
  await call("forgotPassword", { email: account.email });
  const [mail] = await mailsWith(`To: ${account.email}\r\nSubject: Reset`);
  const code = new URL(/http\S+/.exec(mail.text)[0]).searchParams.get("oobCode");
  await call("resetPassword", { code, newPassword: "another password" });

  for (const operation of operations) {
    expect(used[operation.operationId], operation.operationId).toEqual(
      expect.arrayContaining(inputsOf(operation)),
    );
  }
});

test.each(operations)("$operationId keeps its name, and asks for no more than it did", (before) => {
  const now = current.paths[before.path][before.method];
  const requiredOf = ({ requestBody }) => requestBody?.content["application/json"].schema.required ?? [];
  expect(now).toMatchObject({ operationId: before.operationId, security: before.security });
  expect(requiredOf(before)).toEqual(expect.arrayContaining(requiredOf(now)));
});

test("every npm script and every setting of 0.1.0 is still there", () => {
  const { npmScripts, settings } = saved("commands.json");
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(npmScripts));
  expect(["LINKLIGHT_DELIVERY", ...Object.keys(environmentSchema.shape)]).toEqual(
    expect.arrayContaining(settings),
  );
});
