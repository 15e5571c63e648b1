import { withTestSuite } from "../emulators/test-suite";
import { Failure } from "../failure";
import { run, runQuietly } from "../run";
import { ensureChromium } from "../setup/chromium";

const PARTS = ["lint", "unit", "api", "browser", "site"];

async function checkCode() {
  console.log("Checking types, lint and formatting…");
  // The type check writes the route types that the linter reads.
  await runQuietly("npm", ["run", "--silent", "typecheck"]);
  await runQuietly("npm", ["run", "--silent", "lint"]);
  console.log("Types, lint and formatting are clean.");
}

/** Runs one part of the tests, narrowed by `filters`, or all of them. */
export async function test(part: string | undefined, filters: string[]) {
  if (part && !PARTS.includes(part))
    throw new Failure(`There is no part "${part}". Choose from ${PARTS.join(", ")}.`);
  const wants = (name: string) => !part || part === name;
  const vitest = (project: string) => run("npx", ["vitest", "run", "--project", project, ...filters]);
  const playwright = async (...args: string[]) => {
    const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };
    await run("npx", ["playwright", "test", ...filters, ...args], { env });
  };

  if (wants("lint")) await checkCode();
  if (wants("unit")) await vitest("unit");
  if (part === "site") await withTestSuite(() => playwright("--project=site"), { only: ["hosting"] });
  if (wants("api") || wants("browser")) {
    await withTestSuite(async () => {
      if (wants("api")) await vitest("emulators");
      if (wants("browser")) await playwright(...(part ? ["--project=product"] : []));
    });
  }
}
