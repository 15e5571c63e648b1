import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { switchTriggers } from "./hub";
import type { SuiteLayout } from "./layout";

/** Holds the id of the process that has switched the triggers off. */
const holderFile = ({ stage }: SuiteLayout) => join(stage, "triggers-off");

async function switchOn(layout: SuiteLayout) {
  await switchTriggers(layout, "enable");
  rmSync(holderFile(layout), { force: true });
}

/** For bulk writes: the emulator would take minutes to run a trigger for each. The sweep sends any notice missed. */
export async function withoutTriggers<Result>(layout: SuiteLayout, work: () => Promise<Result>) {
  writeFileSync(holderFile(layout), String(process.pid));
  await switchTriggers(layout, "disable");
  try {
    return await work();
  } finally {
    await switchOn(layout);
  }
}

export const isWritingInBulk = (layout: SuiteLayout) => existsSync(holderFile(layout));

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** For a command that was interrupted or killed in `withoutTriggers`. Returns whether there was one. */
export async function reviveTriggers(layout: SuiteLayout) {
  if (!isWritingInBulk(layout) || isRunning(Number(readFileSync(holderFile(layout), "utf8")))) return false;
  await switchOn(layout);
  return true;
}
