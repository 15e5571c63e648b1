import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { execa } from "execa";
import { INCOMING_MAIL } from "../../functions/src/contract/limits";
import { aMail } from "../support/a-mail";
import { startInstance } from "../support/function-instance";
import { judge } from "./measure";

/** Base64 in lines of 76, and a little room for the headers. */
const LARGEST_FILE = Math.floor((INCOMING_MAIL.bytes - 2_000) * (57 / 78));

const lines = (line) => line.repeat(Math.floor((INCOMING_MAIL.bytes - 2_000) / (line.length + 1)));

/** The largest mail of each kind, twice over. */
const KINDS = [
  () => ({ attachments: [{ filename: "film.mov", content: randomBytes(LARGEST_FILE) }] }),
  () => ({ text: lines("Port 7 of the core switch went down and came back up again.\n") }),
  () => ({ html: lines("<p>Port 7 of the core switch went <b>down</b> and came back.</p>\n") }),
];
const ROUNDS = [...KINDS, ...KINDS];

// Writing the next round's mails can outlast a kept connection, and blocks this process from seeing it close.
const headers = {
  Authorization: "Bearer linklight-demo",
  "Content-Type": "message/rfc822",
  Connection: "close",
};

/** What production would give the function, as its source declares it. */
async function declaredLimits() {
  const script = `const { transfer } = await import("./functions/lib/index.js"); console.log(JSON.stringify(transfer.__endpoint))`;
  return JSON.parse((await execa("node", ["--input-type=module", "--eval", script])).stdout);
}

/** Needs Linux, whose kernel keeps a process's peak. */
export async function measureMemory(layout) {
  const { availableMemoryMb, concurrency } = await declaredLimits();
  const { origin, pid, kill } = await startInstance(layout, { target: "transfer" });
  let whole = 0;
  for (const fields of ROUNDS) {
    const mails = await Promise.all(Array.from({ length: concurrency }, () => aMail(fields())));

    const post = async (body) =>
      (await fetch(`${origin}/api/v1/inbound-mail`, { method: "POST", headers, body })).json();
    whole += (await Promise.all(mails.map(post))).filter(
      ({ data }) => data?.id && [undefined, "textCut"].includes(data.problem),
    ).length;
  }
  const peak = Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] / 1_024);
  await kill();
  judge(
    `${whole} mails of 30 MB stored, ${concurrency} at once: peak ${peak} of ${availableMemoryMb} MiB`,
    whole === ROUNDS.length * concurrency && peak <= availableMemoryMb * 0.75,
    "at most three quarters",
  );
}
