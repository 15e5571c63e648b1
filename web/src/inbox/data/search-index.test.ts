import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { toRow } from "@contract/row";
import { INDEX_PAGE_HEADER, INDEX_VERSION, toColumns } from "@contract/search-index";
import { aMessage } from "../../../../tests/support/a-message";
import { useIsOutdated } from "./api";
import { createIndexLoader } from "./search-index";
import { createInboxStore } from "./store";

afterEach(() => vi.unstubAllGlobals());

const aRow = (id, fields) => toRow(aMessage({ id, ...fields }));
const json = (data) => Response.json({ status: "success", data });

function aPage(items, version = INDEX_VERSION) {
  const bytes = gzipSync(JSON.stringify(toColumns(items)));
  const page = { version, sizes: [bytes.length], next: null, total: items.length, asOf: 123 };
  return new Response(bytes, { headers: { [INDEX_PAGE_HEADER]: JSON.stringify(page) } });
}

/** An inbox whose API answers each path with the next of its answers. */
function anInbox(answers) {
  vi.stubGlobal("window", {});
  vi.stubGlobal("fetch", async (url) => answers[url.replace("/api/v1/inbox/", "")].shift());
  const store = createInboxStore(
    { access: { issuedAt: "2026-03-02T09:00:00.000Z" }, user: { id: "sam" } },
    [],
  );
  return { ...store, ...createIndexLoader(store) };
}

const statuses = (inbox) => Object.fromEntries(inbox.getState().rows.map(({ id, status }) => [id, status]));

test("rows and texts show while the check for changes runs, and count as loaded only with those changes", async () => {
  let finishCheck;
  const inbox = anInbox({
    "index?tier=rows": [aPage([aRow("changed"), aRow("erased")])],
    "index?tier=texts": [aPage([{ id: "changed", text: "Old" }])],
    "changes?since=123": [new Promise((resolve) => (finishCheck = resolve))],
    texts: [json([{ id: "changed", text: "New" }])],
  });
  const loaded = inbox.loadTexts();
  await inbox.waitFor(({ texts }) => texts.get("changed"));
  expect(statuses(inbox)).toEqual({ changed: "open", erased: "open" });
  expect(inbox.getState()).toMatchObject({ rowStatus: "loading", textStatus: "loading" });

  const rows = [aRow("changed", { status: "handled" }), aRow("new")];
  finishCheck(json({ rows, erasedIds: ["erased"], isComplete: true }));
  await loaded;
  expect(statuses(inbox)).toEqual({ changed: "handled", new: "open" });
  expect(inbox.getState().texts.get("changed").written).toBe("New");
  expect(inbox.getState()).toMatchObject({ rowStatus: "loaded", textStatus: "loaded" });
});

test.each([
  [123, "early"],
  [124, "late"],
])(
  "a check that began beside the index, since %d, gives way to another if it leaves a gap",
  async (since, id) => {
    const inbox = anInbox({
      "index?tier=rows": [aPage([])],
      "changes?since=123": [json({ rows: [aRow("late")], erasedIds: [], isComplete: true })],
    });
    window.early = { changes: { since, rows: [aRow("early")], erasedIds: [], isComplete: true } };
    await inbox.loadRows();
    expect(statuses(inbox)).toEqual({ [id]: "open" });
  },
);

test("with too many changes to list, the index is read again", async () => {
  const inbox = anInbox({
    "index?tier=rows": [aPage([aRow("old")]), aPage([aRow("new")])],
    "changes?since=123": [json({ rows: [], erasedIds: [], isComplete: false })],
  });
  await inbox.loadRows();
  expect(statuses(inbox)).toEqual({ new: "open" });
});

test("a failed check leaves the rows incomplete, and a retry repeats only the check", async () => {
  const refusals = Array.from({ length: 2 }, () => Response.json({ status: "fail" }, { status: 429 }));
  const answers = { "index?tier=rows": [aPage([aRow("m1")])], "changes?since=123": refusals };
  const inbox = anInbox(answers);
  await expect(inbox.loadRows()).rejects.toMatchObject({ status: 429 });
  expect(inbox.getState().rowStatus).toBe("failed");

  answers["changes?since=123"] = [json({ rows: [], erasedIds: [], isComplete: true })];
  await inbox.loadRows();
  expect(inbox.getState().rowStatus).toBe("loaded");
});

test("an index of another version is not read, and asks for a reload", async () => {
  const inbox = anInbox({ "index?tier=rows": [aPage([aRow("m1")], INDEX_VERSION + 1)] });
  await expect(inbox.loadRows()).rejects.toMatchObject({ status: 409 });
  expect([inbox.getState().rows, useIsOutdated.getState()]).toEqual([[], true]);
});
