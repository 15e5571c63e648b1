import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { run, runQuietly } from "../../scripts/terminal/run";
import { median } from "./measure";

/** A folder as it is, or a commit of this repository, checked out once into the temporary folder. */
async function checkoutOf(name) {
  if (existsSync(join(name, "package.json"))) return resolve(name);
  const commit = await runQuietly("git", ["rev-parse", "--verify", `${name}^{commit}`]);
  const folder = join(tmpdir(), `linklight-${commit}`);
  if (!existsSync(folder)) await runQuietly("git", ["clone", "--no-checkout", ".", folder]);
  await runQuietly("git", ["checkout", "--detach", commit], { cwd: folder });
  return folder;
}

async function withOtherSuite(name, port, only, work) {
  const cwd = await checkoutOf(name);
  await run("npm", ["run", "--silent", "build"], { cwd });
  const child = fork(join(import.meta.dirname, "serve-checkout.js"), only ? [only.join()] : [], {
    cwd,
    execArgv: ["--import", "tsx"],
    env: { ...process.env, LINKLIGHT_TEST_PORT: port, TSX_TSCONFIG_PATH: join(cwd, "tsconfig.json") },
  });
  const exited = once(child, "exit");
  const [layout] = await Promise.race([once(child, "message"), exited]);
  if (!child.connected) throw new Error(`The emulators of ${name} did not start.`);
  try {
    return await work(layout);
  } finally {
    child.disconnect();
    await exited;
  }
}

/** Runs `work` with this checkout's emulators and, if one is named, those of the checkout that it is held against. */
export function withSides({ against, only }, work) {
  return withTestSuite(
    (own) =>
      against
        ? withOtherSuite(against, own.ports.hosting + 40, only, (other) => work([own, other]))
        : work([own]),
    { only },
  );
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
