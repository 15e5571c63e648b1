import { pluralise } from "@contract/figures";
import { openSheet, UnreadableFile, type Sheet } from "@importer/sheet";
import { ProgressBar } from "~/inbox/page/progress-bar";
import { Button } from "~/ui/button";
import { PlanForm } from "./plan-form";
import { Report } from "./report";
import { useImport } from "./use-import";

/** The sheet, or why there is none. */
export const openFile = (file: File) =>
  openSheet(file).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return error.message;
    throw error;
  });

interface FileImportProps {
  fileName: string;
  sheet: Sheet;
  onStored: () => void;
  onClose: () => void;
}

/** One file's way from its columns, through the progress, to the report. */
export function FileImport({ fileName, sheet, onStored, onClose }: FileImportProps) {
  const { run, start, stop } = useImport(sheet, fileName, onStored);
  return (
    <div className="mt-4 grid grid-cols-1 gap-4 border-t border-line pt-4">
      <p className="wrap-anywhere">
        <strong translate="no" className="font-medium">
          {fileName}
        </strong>{" "}
        <span className="text-muted">· {pluralise(sheet.rowCount, "row")}</span>
      </p>
      {!run && <PlanForm sheet={sheet} onStart={start} onCancel={onClose} />}
      {run?.state === "running" && (
        <>
          <ProgressBar
            label="Rows gone through"
            done={run.imported + run.leftOut.length}
            total={sheet.rowCount}
          />
          <Button variant="secondary" size="compact" className="justify-self-start" onClick={stop}>
            Stop
          </Button>
        </>
      )}
      {run && run.state !== "running" && <Report run={run} sheet={sheet} onClose={onClose} />}
    </div>
  );
}
