import { once } from "node:events";
import { createServer } from "node:net";
import { Failure } from "../failure";
import { HOST } from "./layout";

export async function isPortFree(port: number) {
  const server = createServer().listen(port, HOST);
  try {
    await once(server, "listening");
  } catch {
    return false;
  }
  await once(server.close(), "close");
  return true;
}

export async function assertPortsFree(ports: Record<string, number>, howToMove: string) {
  for (const [use, port] of Object.entries(ports)) {
    if (!(await isPortFree(port))) {
      throw new Failure(
        `Port ${port} (${use}) is taken. Stop what is using it, or choose others:\n\n  ${howToMove}\n`,
      );
    }
  }
}
