import { once } from "node:events";
import { connect } from "node:net";
import { Failure } from "../failure";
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

export async function assertPortsFree(ports: Record<string, number>, howToMove: string) {
  for (const [use, port] of Object.entries(ports)) {
    if (await isListening(port)) {
      throw new Failure(
        `Port ${port} (${use}) is taken. Stop what is using it, or choose others:\n\n  ${howToMove}\n`,
      );
    }
  }
}
