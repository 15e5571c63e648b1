import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import { connect, createServer as createTcpServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { ListenSession } from "./listen-sessions";

const LISTEN_PATH = "/google.firestore.v1.Firestore/Listen/channel";
const SESSION_ID = /\["c","([^"]+)"/;
const GRPC_PREFACE = "PRI ";

function httpGateway(host: string, emulatorPort: number) {
  const emulator = `http://${host}:${emulatorPort}`;
  const sessions = new Map<string, ListenSession>();

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url = "", headers } = incoming;
    const { pathname, searchParams: query } = new URL(emulator + url);
    const [isListen, id] = [pathname === LISTEN_PATH, query.get("SID")];
    const body = await buffer(incoming);
    const session = isListen && id ? sessions.get(id) : undefined;
    const form = () => new URLSearchParams(body.toString());

    if (isListen && id && query.get("TYPE") === "terminate") {
      await session?.end();
      return void outgoing.writeHead(200, { "Content-Type": "text/plain" }).end();
    }
    if (method === "POST") session?.note(query, form());

    // A connection of its own, since the emulator closes a kept one without notice.
    const upstream = request(emulator + url, { method, headers, agent: false }).end(body);
    if (isListen && id && method === "GET") {
      const onClose = session?.noteStream();
      const close = () => {
        onClose?.(outgoing.writableFinished ? "answered" : "hungUp");
        upstream.destroy();
      };
      if (outgoing.destroyed) close();
      else outgoing.on("close", close);
    }
    const [response] = (await once(upstream, "response")) as [IncomingMessage];
    outgoing.writeHead(response.statusCode ?? 502, response.headers).flushHeaders();
    if (!isListen || id || method !== "POST") return void pipeline(response, outgoing, () => {});

    const handshake = await text(response);
    const [, newId] = SESSION_ID.exec(handshake) ?? [];
    if (newId) new ListenSession(emulator + LISTEN_PATH, newId, sessions).note(query, form());
    outgoing.end(handshake);
  }

  return createServer((incoming, outgoing) => void relay(incoming, outgoing).catch(() => outgoing.destroy()));
}

/**
 * Stands in front of the Firestore emulator and passes everything on. The emulator never drops a browser's
 * listeners, even when the page says goodbye: it queues each later write for them, then logs a stack trace for
 * each. So when a page has gone, however it went, this removes its listeners on its behalf.
 */
export async function startFirestoreGateway(host: string, port: number, emulatorPort: number) {
  const http = httpGateway(host, emulatorPort);
  const sockets = new Set<Socket>();

  const server = createTcpServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy()));
    socket.once("data", (first: Buffer) => {
      socket.pause().unshift(first);
      // The server SDKs speak gRPC, whose listeners end with their connection.
      if (first.toString("latin1").startsWith(GRPC_PREFACE)) {
        pipeline(socket, connect({ host, port: emulatorPort, noDelay: true }), socket, () => {});
      } else {
        http.emit("connection", socket);
        socket.resume();
      }
    });
  });
  await once(server.listen(port, host), "listening");

  return {
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
    },
  };
}
