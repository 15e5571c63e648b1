import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stateFolder } from "../project/folders";
import { suiteLayout, type SuiteLayout } from "./layout";
import { isListening } from "./ports";

const portFile = join(stateFolder, "local", "port");

/** Lets the other commands find the suite that `start` runs from this folder. Returns how to withdraw. */
export function announceRunning({ ports }: SuiteLayout) {
  mkdirSync(dirname(portFile), { recursive: true });
  writeFileSync(portFile, String(ports.hosting));
  return () => rmSync(portFile, { force: true });
}

export async function findRunning() {
  if (!existsSync(portFile)) return undefined;
  const layout = suiteLayout("local", Number(readFileSync(portFile, "utf8")));
  // The file outlives a crash.
  return (await isListening(layout.ports.hub)) ? layout : undefined;
}
