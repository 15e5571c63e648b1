import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { initializeApp } from "firebase-admin/app";
import { getFirestore } from "firebase-admin/firestore";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { run, runQuietly } from "../../scripts/terminal/run";
import { HOST } from "../../scripts/emulators/layout";
import { judge, median } from "./measure";

/** A folder as it is, or a commit of this repository, checked out once into the temporary folder. */
async function checkOut(name) {
  if (existsSync(join(name, "package.json"))) return resolve(name);
  const commit = await runQuietly("git", ["rev-parse", "--verify", `${name}^{commit}`]);
  const folder = join(tmpdir(), `linklight-${commit}`);
  if (!existsSync(folder)) await runQuietly("git", ["clone", "--no-checkout", ".", folder]);
  await runQuietly("git", ["checkout", "--detach", commit], { cwd: folder });
  return folder;
}

function forkIn(folder, script, args, port) {
  return fork(join(import.meta.dirname, script), args, {
    cwd: folder,
    execArgv: ["--import", "tsx"],
    env: { ...process.env, LINKLIGHT_TEST_PORT: port, TSX_TSCONFIG_PATH: join(folder, "tsconfig.json") },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

async function withOtherSuite(name, port, only, work) {
  const folder = await checkOut(name);
  await run("npm", ["run", "--silent", "build"], { cwd: folder });
  const child = forkIn(folder, "serve-checkout.js", only ? [only.join()] : [], port);
  const exited = once(child, "exit");
  const [layout] = await Promise.race([once(child, "message"), exited]);
  if (!child.connected) throw new Error(`The emulators of ${name} did not start.`);
  try {
    return await work({ ...layout, checkout: folder });
  } finally {
    child.disconnect();
    await exited;
  }
}

/** Runs `work` with this checkout's emulators and, if one is named, those of the checkout that it is held against. */
export function withSides({ against, only }, work) {
  return withTestSuite(
    (layout) => {
      const own = { ...layout, checkout: process.cwd() };
      return against
        ? withOtherSuite(against, own.ports.hosting + 40, only, (other) => work([own, other]))
        : work([own]);
    },
    { only },
  );
}

/** The emulator would spend minutes on a trigger for each stored message, and slow down whatever is being timed. */
async function disableTriggers({ ports }) {
  const url = `http://${HOST}:${ports.hub}/functions/disableBackgroundTriggers`;
  const response = await fetch(url, { method: "PUT" });
  if (!response.ok) throw new Error(`The emulator hub answered ${response.status}.`);
}

/** A process that runs a side's own code against its emulators. Another `projectId` gives it an empty database. */
export async function startWorker({ checkout, ports, projectId }, env = {}) {
  const child = forkIn(checkout, "worker.js", [], ports.hosting);
  const exited = once(child, "exit");
  const calls = [];
  child.on("message", ({ id, result, error }) =>
    error ? calls[id].reject(error) : calls[id]?.resolve(result),
  );
  const died = exited.then(() => Promise.reject(new Error("The worker has ended.")));
  await Promise.race([once(child, "message"), died]);

  /** Calls the function `name` of `file`, which is relative to the checkout. Without a name, only loads the file. */
  function call(file, name, ...args) {
    const answer = new Promise((resolve, reject) => {
      child.send({ id: calls.push({ resolve, reject }) - 1, file, name, args, env }, () => {});
    });
    return Promise.race([answer, died]);
  }
  await call("tests/support/suite.ts", "connect", projectId);
  return { call, kill: () => child.kill("SIGKILL") && exited };
}

/** For reading and writing what every release stores alike. */
export function openDatabase({ projectId, ports }) {
  // The Admin SDK finds an emulator only through the environment.
  Object.assign(process.env, {
    FIRESTORE_EMULATOR_HOST: `${HOST}:${ports.firestoreDirect}`,
    METADATA_SERVER_DETECTION: "none",
  });
  return getFirestore(initializeApp({ projectId }, randomUUID()));
}

/** The same side with an empty database, where no trigger fires. */
export const withNewDatabase = (side) => ({ ...side, projectId: `demo-${randomUUID().slice(0, 8)}` });

/** Gives each side a worker and an admin, in the database that its pages show. */
export function withWorkers(sides, work) {
  const prepare = async (side) => {
    await disableTriggers(side);
    const worker = await startWorker(side);
    return { ...side, ...worker, admin: await worker.call("tests/support/accounts.ts", "createAdmin") };
  };
  return Promise.all(sides.map(prepare)).then((ready) =>
    work(ready).finally(() => Promise.all(ready.map(({ kill }) => kill()))),
  );
}

export async function seed({ call, admin }, count) {
  await call("scripts/sample/seed.ts", "seedMessages", count, [admin]);
  await call("functions/src/for-scripts.ts", "buildWholeIndex");
}

/**
 * Measures the sides in turn, and swaps which goes first each round, so that the machine's mood falls on both.
 * Resolves to each side's medians.
 */
export async function interleaved(sides, rounds, measure) {
  const rows = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    const turns = [...sides.entries()];
    for (const [index, side] of round % 2 ? turns.reverse() : turns) rows[index].push(await measure(side));
  }
  return rows.map((each) =>
    Object.fromEntries(Object.keys(each[0]).map((name) => [name, median(each.map((row) => row[name]))])),
  );
}

const ratio = (own, other) => (own === other ? 1 : Number((own / other).toFixed(2)));

export function printSides(heading, [own, other]) {
  const row = (name) =>
    other?.[name] !== undefined
      ? { this: own[name], against: other[name], ratio: ratio(own[name], other[name]) }
      : { this: own[name] };
  console.log(`\n${heading}`);
  console.table(Object.fromEntries(Object.keys(own).map((name) => [name, row(name)])));
}

const MAX_RATIO = 1.1;

/** Prints the figures, and holds each time against the other side's. `maxRatios` names those with a stricter target. */
export function compareSides(heading, [own, other], maxRatios = {}) {
  printSides(heading, [own, other]);
  for (const name of Object.keys(other ?? {}).filter((each) => /\bms\b/.test(each))) {
    const maxRatio = maxRatios[name] ?? MAX_RATIO;
    judge(
      `${heading}: ${name} is ${ratio(own[name], other[name])} of the other side's`,
      own[name] <= maxRatio * other[name],
      `at most ${maxRatio}`,
    );
  }
}

/** The options of every benchmark that has two sides. */
export const SIDE_OPTIONS = { against: { type: "string" }, rounds: { type: "string", default: "3" } };
