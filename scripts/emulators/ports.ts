import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { stateFolder } from "../project/folders";
import { Failure } from "../terminal/failure";
import { HOST, suiteLayout, type SuiteLayout } from "./layout";

export async function isListening(port: number) {
  const socket = connect(port, HOST);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

export async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function assertPortsFree(ports: Record<string, number>, howToMove: string) {
  for (const [use, port] of Object.entries(ports)) {
    if (await isListening(port)) {
      throw new Failure(
        `Port ${port} (${use}) is taken. Stop what is using it, or choose others:\n\n  ${howToMove}\n`,
      );
    }
  }
}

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
