import { beforeEach, expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { createAdmin } from "../support/accounts";
import { startInstance } from "../support/function-instance";
import { clearStore, storeMessages } from "../support/store";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";

connect();
beforeEach(clearStore);

const admin = await signedInAs(await createAdmin());
const idsOf = (messages) => messages.map(({ id }) => id);
const list = (query = "") => admin.get(`/messages/linklight${query}`);

test("the list holds open and handled messages, newest first, unless others are asked for", async () => {
  const [open, spam, handled, trash] = await storeMessages(
    ...["open", "spam", "handled", "trash"].map((status) => ({ status })),
  );
  const { body } = await list();
  expect(body).toMatchObject({ status: "success", results: 2, data: { next: null } });
  expect(idsOf(body.data.data)).toEqual([open.id, handled.id]);
  expect(body.data.data[0].createdAt).toBe(open.createdAt);
  expect(idsOf((await list("?status=Trash, spam")).data.data)).toEqual([spam.id, trash.id]);
});

test("a message is given whole, without the fields that are the server's own, by an API that names its version", async () => {
  const [{ threadKey, partyKeys, mentionedKeys, phoneKey, ...message }] = await storeMessages({});
  const { data, headers } = await admin.get(`/messages/${message.id}/message`);
  expect(data.data).toEqual({ ...message, updatedAt: expect.any(String) });
  expect(headers.get("X-Linklight-Version")).toBe(version);
});

test("pages miss and repeat nothing, through equal times and an erased last message", async () => {
  const stored = await storeMessages(...Array(5).fill({ createdAt: "2026-03-01T02:30:00.000Z" }));
  const first = await list("?limit=2");
  await admin.delete(`/messages/${first.data.data[1].id}`);
  const second = await list(`?limit=2&cursor=${first.data.next}`);
  const third = await list(`?limit=2&cursor=${second.data.next}`);

  expect(third.data.next).toBeNull();
  expect([first, second, third].flatMap(({ data }) => idsOf(data.data)).sort()).toEqual(idsOf(stored).sort());
});

test.each([
  ["limit=501", { limit: "limit must be a whole number from 1 to 500" }],
  ["limit=many", { limit: "limit must be a whole number from 1 to 500" }],
  ["cursor=a/b", { cursor: "cursor must be the `next` of an earlier answer" }],
  ["status=done", { status: "status must be one of open, handled, spam, trash" }],
])("?%s is refused by name", async (query, errors) => {
  expect((await list(`?${query}`)).body.errors).toEqual(errors);
});

test("another site's key is not found", async () => {
  expect((await admin.get("/messages/other")).status).toBe(404);
});

test("the archive holds every message, whatever its status", async () => {
  const stored = await storeMessages({ status: "open" }, { status: "spam" }, { status: "trash" });
  const [first, ...rest] = idsOf(stored).sort();
  expect(idsOf((await admin.get("/archive")).data.data)).toEqual([first, ...rest]);
  expect(idsOf((await admin.get(`/archive?cursor=${first}`)).data.data)).toEqual(rest);
});

test("a large response is compressed, since nothing in front of the function does that", async () => {
  await storeMessages(...Array(50).fill({}));
  const { origin, kill } = await startInstance(suite);
  onTestFinished(kill);
  const { headers, body } = await aClient({ origin, cookie: admin.cookie }).get("/archive");
  expect([headers.get("Content-Encoding"), body.results]).toEqual([expect.stringMatching(/gzip|br/), 50]);
});

test("an archive page ends at 20 MB, whichever fields are long", async () => {
  // JSON spends six bytes on each of these characters.
  const source = { page: null, referrer: "\u0001".repeat(500_000), utm: {} };
  const ids = idsOf(await storeMessages(...Array(8).fill({ source }))).sort();

  const first = (await admin.get("/archive")).data;
  expect(idsOf(first.data)).toEqual(ids.slice(0, 7));
  expect(idsOf((await admin.get(`/archive?cursor=${first.next}`)).data.data)).toEqual(ids.slice(7));
});
