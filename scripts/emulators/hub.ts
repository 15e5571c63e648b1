import { Failure } from "../terminal/failure";
import { HOST, type SuiteLayout } from "./layout";

async function askHub({ ports }: SuiteLayout, method: string, path: string, body?: object) {
  const response = await fetch(`http://${HOST}:${ports.hub}${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body ?? {}),
  });
  if (!response.ok) throw new Failure(`The emulator hub refused ${path}: ${await response.text()}`);
}

export function saveData(layout: SuiteLayout) {
  return askHub(layout, "POST", "/_admin/export", { path: layout.data, initiatedBy: "linklight" });
}

/** For bulk writes: the emulator would take minutes to run a trigger for each. The sweep sends any notice missed. */
export async function withoutTriggers<Result>(layout: SuiteLayout, work: () => Promise<Result>) {
  await askHub(layout, "PUT", "/functions/disableBackgroundTriggers");
  try {
    return await work();
  } finally {
    await askHub(layout, "PUT", "/functions/enableBackgroundTriggers");
  }
}
