// Loaded into the Firebase CLI, so that nothing of the suite outlives either it or the command that started it.
import { subscribe } from "node:diagnostics_channel";
import { endProcess } from "./end-process.js";

const running = new Set();

// The CLI starts Java in a process group of its own, which would survive a crash. The parent ends what is left.
subscribe("child_process", (message) => {
  const { process: child } = /** @type {{ process: import("node:child_process").ChildProcess }} */ (message);
  const report = () => process.connected && process.send?.([...running]);
  child.once("spawn", () => running.add(child.pid) && report());
  child.once("exit", () => running.delete(child.pid) && report());
});

process.once("disconnect", () => process.kill(process.pid, "SIGINT"));
process.once("exit", () => running.forEach(endProcess));
process.channel?.unref();
