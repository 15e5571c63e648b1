import { once } from "node:events";
import { mkdtempSync, statSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { HOST } from "../../scripts/emulators/layout";

/** The emulator can take seconds over a listener's first answer. */
const QUIET_MS = 8_000;

const occurrences = (text, word) => text.split(word).length - 1;

/** Must come before the emulators start. */
export function meterFunctions() {
  process.env.READS_FOLDER = mkdtempSync(join(tmpdir(), "linklight-reads-"));
  process.env.NODE_OPTIONS = `--require "${join(import.meta.dirname, "count-function-reads.cjs")}"`;
}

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

  await page.route(/\/v1\/inbox(\?|$)/, async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    json.data.access.emulators.firestore = `${HOST}:${proxy.address().port}`;
    // With its headers, or the page would take it for another version's, and ask again.
    await route.fulfill({ response, json });
  });
  const logged = () => statSync(join(process.env.READS_FOLDER, `${HOST}:${ports.auth}`)).size;
  const loggedBefore = logged();

  const total = (side, word) => exchanges.reduce((sum, each) => sum + occurrences(each[side], word), 0);
  const counts = () =>
    exchanges.flatMap(({ url, received }) =>
      url.includes("runAggregationQuery") ? (/"integerValue": ?"(\d+)"/.exec(received)?.[1] ?? []) : [],
    );
  return {
    functionReads: () => logged() - loggedBefore,
    openListeners: () => total("sent", "addTarget") - total("sent", "removeTarget"),
    /** A query costs at least one read, a count one for each 1,000, and the rules two more: the sign-in and the settings. */
    billedReads() {
      const forCounts = counts().reduce((sum, count) => sum + Math.max(1, Math.ceil(count / 1_000)) + 2, 0);
      const documents = total("received", '"documentChange"');
      return documents + 3 * total("sent", "addTarget") + forCounts + this.functionReads();
    },
    async readsOnceQuiet() {
      for (;;) {
        const reads = this.billedReads();
        await pause(QUIET_MS);
        if (this.billedReads() === reads) return reads;
      }
    },
  };
}
