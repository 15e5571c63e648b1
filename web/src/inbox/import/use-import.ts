import type { ImportedRow, PartResult } from "@contract/import";
import type { Plan } from "@importer/plan";
import { runImport } from "@importer/run-import";
import type { Sheet } from "@importer/sheet";
import { useEffect, useRef, useState } from "react";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { warnOfLeaving } from "~/browser/warn-of-leaving";
import { showToast } from "~/inbox/toasts/toast";

export interface Run extends PartResult {
  state: "running" | "stopped" | "done";
  asOpen: boolean;
  failure?: unknown;
  carryOn: () => void;
}

/** Sends a file part by part. Carrying on goes through it again under the same id, which stores only what is missing. */
export function useImport(sheet: Sheet, fileName: string, onStored: () => void) {
  const [id] = useState(() => crypto.randomUUID());
  const [run, setRun] = useState<Run>();
  const isWanted = useRef(false);

  async function send(plan: Plan, asOpen: boolean) {
    if (isWanted.current) return;
    isWanted.current = true;
    const store = async (rows: ImportedRow[]) =>
      (
        await withRetries(() =>
          api("POST /imports/:id", { id, body: { fileName, asOpen, rows }, timeoutMs: LONG_TIMEOUT_MS }),
        )
      ).data;
    let tally: PartResult = { imported: 0, leftOut: [] };
    const show = (state: Run["state"], failure?: unknown) =>
      setRun({ ...tally, state, asOpen, failure, carryOn: () => void send(plan, asOpen) });

    show("running");
    const stopWarning = warnOfLeaving();
    try {
      for await (tally of runImport(sheet, plan, store)) {
        if (!isWanted.current) break;
        show("running");
      }
      show(tally.imported + tally.leftOut.length === sheet.rowCount ? "done" : "stopped");
    } catch (error) {
      show("stopped", error);
    }
    isWanted.current = false;
    stopWarning();
    onStored();
  }

  useEffect(
    () => () => {
      if (isWanted.current)
        showToast("failure", {
          text: "The import stopped, because you left Settings.",
          detail: "Import the file again for the rest.",
        });
      isWanted.current = false;
    },
    [],
  );

  return {
    run,
    start: (plan: Plan, asOpen: boolean) => void send(plan, asOpen),
    stop: () => void (isWanted.current = false),
  };
}
