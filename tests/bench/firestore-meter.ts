import { once } from "node:events";
import { createServer, request } from "node:http";
import { HOST } from "../../scripts/emulators/layout";

const occurrences = (text, word) => text.split(word).length - 1;

/**
 * Puts a proxy between `page` and the Firestore emulator, and counts what production would bill.
 * The page must be exempt from the Content-Security-Policy, which does not know the proxy's port.
 */
export async function meterFirestore(page, { ports }) {
  const exchanges = [];
  const proxy = createServer((incoming, outgoing) => {
    const exchange = { url: incoming.url, sent: "", received: "" };
    exchanges.push(exchange);
    const { method, url: path, headers } = incoming;
    const upstream = request({ host: HOST, port: ports.firestore, method, path, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      answer.on("data", (chunk) => (exchange.received += chunk)).pipe(outgoing);
    });
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => upstream.destroy());
    incoming.on("data", (chunk) => (exchange.sent += chunk)).pipe(upstream);
  });
  await once(proxy.listen(0, HOST).unref(), "listening");

  await page.route("**/inbox-token", async (route) => {
    const json = await (await route.fetch()).json();
    json.data.emulators.firestore = `${HOST}:${proxy.address().port}`;
    await route.fulfill({ json });
  });
  let apiCalls = 0;
  page.on("request", (call) => call.url().includes("/api/v1/") && apiCalls++);

  const total = (side, word) => exchanges.reduce((sum, each) => sum + occurrences(each[side], word), 0);
  const counts = () =>
    exchanges.flatMap(({ url, received }) =>
      url.includes("runAggregationQuery") ? (/"integerValue": ?"(\d+)"/.exec(received)?.[1] ?? []) : [],
    );
  return {
    documents: () => total("received", '"documentChange"'),
    openListeners: () => total("sent", "addTarget") - total("sent", "removeTarget"),
    /** A query costs at least one read, a count one for each 1,000, and the rules one more for the sign-in. */
    billedReads() {
      const forCounts = counts().reduce((sum, count) => sum + Math.max(1, Math.ceil(count / 1_000)) + 1, 0);
      // An API call reads the sign-in, and at most the settings.
      return this.documents() + 2 * total("sent", "addTarget") + forCounts + 2 * apiCalls;
    },
  };
}
