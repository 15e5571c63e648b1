import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { Failure } from "../terminal/failure";
import { HOST } from "./layout";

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
