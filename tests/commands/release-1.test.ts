import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { getAuth } from "firebase-admin/auth";
import { getFirestore } from "firebase-admin/firestore";
import { afterAll, expect, test } from "vitest";
import { readSettings } from "../../functions/src/store/settings";
import { program } from "../../scripts/commands/program";
import { connectToSuite } from "../../scripts/connection/connect";
import { suiteLayout, testLayout } from "../../scripts/emulators/layout";
import { LOCAL_ADMIN } from "../../scripts/sample/local-admin";
import { signedInAs } from "../api/client";
import { saved, savedMessages, savedPath } from "../release-1/release-1";
import { clearStore } from "../support/store";
import { installPackage } from "./installed";

const layout = suiteLayout("local", testLayout().ports.hosting + 20);
const { folder, run, start } = installPackage();
let site;

afterAll(async () => {
  await site?.pressCtrlC();
  rmSync(folder, { recursive: true });
});

const documents = Object.entries(saved("documents.json"));
const readAll = async (entries) =>
  (await getFirestore().getAll(...entries.map(([path]) => getFirestore().doc(path)))).map((read) => [
    read.ref.path,
    read.data(),
  ]);

test.each(Object.entries(saved("commands.json").commands))(
  "%s takes the arguments and flags that it did in 0.1.0",
  (path, { usage, flags }) => {
    const subcommand = (parent, name) => parent.commands.find((command) => command.name() === name);
    const help = path.split(" ").reduce(subcommand, program).helpInformation();
    for (const part of [usage, ...flags]) expect(help).toContain(part);
  },
);

test("a data folder of 0.1.0 opens whole: every document, account and response", async () => {
  cpSync(savedPath("data"), join(folder, ".linklight/local/data"), { recursive: true });
  site = await start(["--port", String(layout.ports.hosting)]);
  connectToSuite(layout);
  expect(site.output()).toContain(`Brought ${savedMessages().length} messages up to this version's format.`);

  expect(await readAll(documents)).toMatchObject(documents);
  expect((await getAuth().listUsers()).users).toHaveLength(4);
  const admin = await signedInAs(LOCAL_ADMIN, { origin: layout.origin });
  const responses = saved("responses.json");
  // That comes from .env, not from the data.
  Object.assign(responses["/settings"].data, { hasWebhook: false, members: [] });
  for (const [path, body] of Object.entries(responses)) {
    expect((await admin.get(path)).body, path).toEqual(body);
  }
});

test("a backup of 0.1.0 is restored whole, with no notice left to send", async () => {
  await clearStore();
  const { output } = await run(["restore", savedPath("backup.jsonl")]);
  expect(output).toContain(`Restored ${savedMessages().length} messages.\nRestored the settings.`);

  const admin = await signedInAs(LOCAL_ADMIN, { origin: layout.origin });
  const withoutNotices = ({ updatedAt, notices, noticeDueAt, ...kept }) => kept;
  const restored = (await admin.get("/archive")).data.data;
  expect(restored.map(withoutNotices)).toEqual(savedMessages().map(withoutNotices));
  expect(restored.filter(({ noticeDueAt }) => noticeDueAt)).toEqual([]);
  const history = documents.filter(([path]) => path.includes("/history/"));
  expect(await readAll(history)).toEqual(history);
  expect(await readSettings()).toEqual(saved("responses.json")["/settings"].data.settings);
});

test("a new backup still has every field that one of 0.1.0 had", async () => {
  await run(["backup", "new.jsonl"]);
  const messagesIn = (file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => line.startsWith('{"kind":"message"'))
      .map((line) => JSON.parse(line));
  const before = messagesIn(savedPath("backup.jsonl")).map(({ message, history }) => {
    const { updatedAt, notices, noticeDueAt, ...kept } = message;
    return { message: kept, history };
  });
  expect(messagesIn(join(folder, "new.jsonl"))).toMatchObject(before);
});
