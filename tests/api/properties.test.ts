import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { mainEndpoints } from "../../functions/src/contract/endpoints";
import { createAdmin, createMember } from "../support/accounts";
import { anEnquiry } from "../support/an-enquiry";
import { startInstance } from "../support/function-instance";
import { clearStore, storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { aClient, signedInAs } from "./client";

const instance = await startInstance(connect());
afterAll(instance.kill);
await clearStore();

const { origin } = instance;
const admin = await signedInAs(await createAdmin(), { origin });
const SEED = 20_260_301;

const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const anyText = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.string({ unit: codeUnit }),
  fc.constantFrom(
    "__proto__",
    "__id__",
    "a/b",
    "..",
    "\0",
    "ana@example.com",
    "99999999999999.a",
    "0000-01-01",
  ),
);
const anyValue = fc.oneof(anyText, fc.jsonValue({ maxDepth: 2 }), fc.array(anyText, { maxLength: 2 }));

const withAnyValues = (schema) =>
  fc.dictionary(fc.constantFrom("other", ...Object.keys(schema?.shape ?? {})), anyValue, { maxKeys: 3 });

test("any text is accepted, and reads back unchanged", async () => {
  const text = fc
    .string({ unit: "binary", maxLength: 12 })
    .map((typed) => typed.normalize("NFC").replaceAll("\r", "").trim())
    .filter((typed) => typed !== "" && typed === typed.normalize("NFC"));
  const fields = fc.record({
    firstName: text,
    lastName: text,
    company: text,
    phone: text,
    description: text,
  });

  await fc.assert(
    fc.asyncProperty(fields, async (typed) => {
      // In Spam, so that no notice is sent.
      const { status, data } = await aClient({ origin }).post(
        "/messages",
        anEnquiry({ ...typed, homepage: "x" }),
      );
      expect(status).toBe(201);
      const listed = await admin.get("/messages/linklight?status=spam&limit=1");
      expect(listed.data.data).toMatchObject([{ ...typed, id: data.id }]);
    }),
    { seed: SEED, numRuns: 30 },
  );
});

const { data: target } = await aClient({ origin }).post("/messages", anEnquiry());

/** Mostly valid, so that one odd value gets past the others' checks. */
const VALID = {
  sendMessage: anEnquiry({ homepage: "x" }),
  login: { email: "ana@example.com", password: "wrong" },
  changePassword: { currentPassword: "wrong", newPassword: "a new password" },
  resetPassword: { code: "wrong", newPassword: "a new password" },
  changeMessages: { changeId: "one", ids: [target.id], changes: { isRead: true } },
  undoChange: { changeId: "one", ids: [target.id] },
  addNote: { text: "Called." },
  sendReply: { replyId: "one", text: "Thank you.", isRecorded: true },
  logEnquiry: { firstName: "Owen", phone: "555 0163" },
  saveReply: { id: "one", title: "Thanks", text: "Thank you." },
};

/** Those that use their target up get a new one each time. */
const TARGETS = {
  eraseMessage: async () => (await storeMessages({}))[0].id,
  removeMember: async () => (await createMember()).id,
};

// Forgot password takes two seconds on purpose, and the index is not JSON.
const takingInput = Object.entries(mainEndpoints).filter(
  ([name, { body, query }]) => (body || query) && !["forgotPassword", "readIndex"].includes(name),
);

test.each(takingInput)("no input to %s gives a 500", async (name, { method, path, body, query }) => {
  const client = aClient({ origin, cookie: name === "login" ? "" : admin.cookie });
  const fillPath = async () =>
    path.replace(":siteKey", "linklight").replace(":id", await (TARGETS[name] ?? (() => target.id))());
  const statuses = [];

  await fc.assert(
    fc.asyncProperty(withAnyValues(body ?? query), async (input) => {
      const parameters = Object.entries(input).map(([key, value]) => [
        key,
        JSON.stringify(value).slice(1, -1),
      ]);
      const filledPath = await fillPath();
      const answer = query
        ? await client[method](`${filledPath}?${new URLSearchParams(parameters)}`)
        : await client[method](filledPath, { ...VALID[name], ...input });
      expect(answer.status).toBeLessThan(500);
      statuses.push(answer.status);
    }),
    { seed: SEED, numRuns: name === "sendMessage" ? 100 : 25 },
  );
  // Else the inputs never got past the first check.
  expect(statuses.filter((status) => status !== 404)).not.toEqual([]);
  if (name === "sendMessage") expect(new Set(statuses)).toEqual(new Set([201, 400]));
});
