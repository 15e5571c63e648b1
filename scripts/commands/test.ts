import { withTestSuite } from "../emulators/test-suite";
import { buildIfStale } from "../project/build";
import { ensureChromium } from "../setup/chromium";
import { ensureGreenMail } from "../setup/greenmail";
import { Failure } from "../terminal/failure";
import { run, runQuietly } from "../terminal/run";

const vitest = (project: string, filters: string[] = []) =>
  run("vitest", ["run", "--project", project, ...filters]);

async function playwright(args: string[]) {
  await run("playwright", ["test", ...args], { env: { CHROMIUM_PATH: await ensureChromium() } });
}

async function checkCode() {
  // The type check writes the route types that the linter reads.
  await runQuietly("npm", ["run", "--silent", "typecheck"]);
  await runQuietly("npm", ["run", "--silent", "lint"]);
  console.log("Types, lint and formatting are clean.");
}

const PARTS: Record<string, (filters: string[]) => Promise<void>> = {
  lint: checkCode,
  unit: (filters) => vitest("unit", filters),
  commands: (filters) => buildIfStale().then(() => vitest("commands", filters)),
  api: (filters) => withTestSuite(() => vitest("api", filters)),
  jobs: (filters) => ensureGreenMail().then(() => withTestSuite(() => vitest("jobs", filters))),
  browser: (filters) => withTestSuite(() => playwright([...filters, "--project=product"])),
  site: (filters) => withTestSuite(() => playwright([...filters, "--project=site"]), { only: ["hosting"] }),
};

/** Waits for both even if one fails, so that no emulator is left behind. */
async function sideBySide(...jobs: Promise<unknown>[]) {
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}

/** The commands mostly wait for the emulators, which leaves a core for the checks that need none. */
async function testEverything() {
  await ensureGreenMail();
  await buildIfStale();
  await sideBySide(
    checkCode().then(async () => console.log(await runQuietly("vitest", ["run", "--project", "unit"]))),
    vitest("commands"),
  );
  await withTestSuite(async () => {
    await sideBySide(vitest("api"), vitest("jobs"));
    await playwright([]);
  });
}

/** Runs one part of the tests, narrowed by `filters`, or all of them. */
export async function test(part: string | undefined, filters: string[]) {
  if (!part) return testEverything();
  const runPart = PARTS[part];
  if (!runPart)
    throw new Failure(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  await runPart(filters);
}
