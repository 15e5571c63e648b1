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

export const exportData = (layout: SuiteLayout, path: string) =>
  askHub(layout, "POST", "/_admin/export", { path, initiatedBy: "linklight" });

export const switchTriggers = (layout: SuiteLayout, to: "enable" | "disable") =>
  askHub(layout, "PUT", `/functions/${to}BackgroundTriggers`);
