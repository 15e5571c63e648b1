import { formatNumber } from "../../functions/src/contract/figures";
import { MINUTE, SECOND } from "../../functions/src/contract/limits";
import { errorMessage, type backfill } from "../../functions/src/for-scripts";
import { Failure } from "../terminal/failure";
import { ALLOW_PUBLIC_CALLS, pause } from "./firebase-cli";

/** Since the last good answer. A new permission can take seven minutes to hold. */
const RETRY_WINDOW = 10 * MINUTE;

/** Longer than the function may run, with a cold start. */
const REQUEST_TIME = 3 * MINUTE;

type Progress = Awaited<ReturnType<typeof backfill>>;

function suggestRemedy(status: number) {
  if (status === 401) return "It has another deploy's key. Is someone else deploying?";
  if (status === 403) return ALLOW_PUBLIC_CALLS;
  return (
    "Read its log: npx firebase functions:log --only backfill --project ID. PERMISSION_DENIED there means " +
    "that the default compute service account needs the role Cloud Datastore User."
  );
}

async function callOnce(url: string, key: string): Promise<Progress | { problem: string; remedy: string }> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { Authorization: `Bearer ${key}` },
      signal: AbortSignal.timeout(REQUEST_TIME),
    });
    const text = await response.text();
    if (response.ok) return JSON.parse(text) as Progress;
    return { problem: `answers ${response.status}`, remedy: suggestRemedy(response.status) };
  } catch (error) {
    return {
      problem: `gives no usable answer (${errorMessage(error as Error)})`,
      remedy: `Check that this machine can reach ${url}.`,
    };
  }
}

/** Each call works for a while and saves its place, so any of them can be repeated. */
export async function runBackfill(url: string, key: string) {
  const total = { checked: 0, upgraded: 0 };
  let deadline = Date.now() + RETRY_WINDOW;
  let reported: string | undefined;

  for (;;) {
    const answer = await callOnce(url, key);
    if ("problem" in answer) {
      const problem = `The backfill function ${answer.problem}.`;
      if (Date.now() > deadline) throw new Failure(`${problem} ${answer.remedy}`);
      if (problem !== reported) console.log(`${problem} It may be starting: trying for up to ten minutes.`);
      reported = problem;
      await pause(10 * SECOND);
      continue;
    }
    total.checked += answer.checked;
    total.upgraded += answer.upgraded;
    console.log(
      `Messages: ${formatNumber(total.checked)} checked, ${formatNumber(total.upgraded)} upgraded.`,
    );
    if (answer.isDone) return;
    deadline = Date.now() + RETRY_WINDOW;
  }
}
