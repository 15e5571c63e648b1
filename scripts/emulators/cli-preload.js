// Loaded into the Firebase CLI, to mend two of its faults.
import { subscribe } from "node:diagnostics_channel";
import { endProcess } from "./end-process.js";

/** @param {string} escapes */
function decodable(escapes) {
  try {
    decodeURIComponent(escapes);
    return escapes;
  } catch {
    return escapes.replaceAll("%", "%25");
  }
}

// The Hosting emulator decodes every address unguarded, so one such as /?offer=50%off would end the process.
// Node publishes this before the server's own listeners see the request.
subscribe("http.server.request.start", (message) => {
  const { request } = /** @type {{ request: { url: string } }} */ (message);
  request.url = request.url.replace(/(%[\da-f]{2})+|%/gi, decodable);
});

const running = new Set();

// The CLI starts Java in a process group of its own, which would survive a crash. The parent ends what is left.
subscribe("child_process", (message) => {
  const { process: child } = /** @type {{ process: import("node:child_process").ChildProcess }} */ (message);
  const report = () => process.connected && process.send?.([...running]);
  child.once("spawn", () => running.add(child.pid) && report());
  child.once("exit", () => running.delete(child.pid) && report());
});

// Nothing of the suite outlives either the CLI or the command that started it.
process.once("disconnect", () => process.kill(process.pid, "SIGINT"));
process.once("exit", () => running.forEach(endProcess));
process.channel?.unref();
