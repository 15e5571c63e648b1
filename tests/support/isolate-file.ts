import { deleteApp, getApps } from "firebase-admin/app";
import { afterAll, vi } from "vitest";

// Test files share a process, since loading the libraries again for each takes longer than most tests do. This runs
// before each file, and gives it what a new process would: our modules afresh, the environment and the real clock.

// Once imported, the functions would take over the request bodies of every server in the process.
vi.mock("node:diagnostics_channel");

vi.resetModules();
const environment = { ...process.env };

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
  await Promise.all(getApps().map(deleteApp));
});
