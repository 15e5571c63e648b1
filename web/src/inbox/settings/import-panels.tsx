import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { FileUp, LoaderCircle } from "lucide";
import { formatNumber, pluralise } from "@contract/figures";
import type { Import } from "@contract/import";
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from "@contract/limits";
import { takeAllBack } from "@importer/take-back";
import { reasonFor } from "~/api/api-error";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { useFetched } from "~/api/use-fetched";
import { withRetries } from "~/api/with-retries";
import { ConfirmDialog } from "~/inbox/components/dialogs";
import { LoadFailure, ProgressBar } from "~/inbox/components/states";
import { reportFailure, showToast } from "~/inbox/components/toasts";
import { useErasureCounts } from "~/inbox/data/messages";
import { useNoteChange, useTeamVersion } from "~/inbox/data/team";
import { plainDate } from "~/inbox/wording/dates";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Panel } from "~/ui/panel";

function TakeBackDialog({ taken: { id, fileName, count }, onClose }: { taken: Import; onClose: () => void }) {
  const counts = useErasureCounts();
  const [total, setTotal] = useState(count);
  const [done, setDone] = useState<number>();
  // Some may have been erased since.
  const recount = useEffectEvent(() => counts.ofImport(id).then(setTotal, () => {}));
  useEffect(() => void recount(), []);

  async function takeBack() {
    const call = () => api("DELETE /imports/:id", { id, timeoutMs: LONG_TIMEOUT_MS });
    setDone(0);
    try {
      const { erased, wordOnKept } = await takeAllBack(async () => (await withRetries(call)).data, setDone);
      showToast("success", { text: `${pluralise(erased, "message")} taken back`, detail: wordOnKept });
      onClose();
    } catch (error) {
      setDone(undefined);
      reportFailure("Failed to take everything back. Try again for the rest.", error);
    }
  }

  return (
    <ConfirmDialog
      title="Take this import back?"
      confirmLabel="Take back"
      isWorking={done !== undefined}
      onConfirm={() => void takeBack()}
      onCancel={onClose}
    >
      <p>
        {pluralise(total, "message")} from <bdi translate="no">{fileName}</bdi> will be erased, with any notes
        added since. One that has had a reply, a mail, an outcome or a follow-up date stays. You can import
        the file again.
      </p>
      {done !== undefined && <ProgressBar label="Messages taken back" done={done} total={total} />}
    </ConfirmDialog>
  );
}

interface PastImportsProps {
  value?: Import[];
  failure?: Error;
  reload: () => void;
  onChange: () => void;
}

export function PastImports({ value: imports = [], onChange, ...loading }: PastImportsProps) {
  const [taken, setTaken] = useState<Import>();
  if (imports.length === 0 && !loading.failure) return null;

  function close() {
    setTaken(undefined);
    onChange();
  }

  return (
    <Panel heading="Earlier imports">
      <LoadFailure {...loading} />
      <ul className="mt-3">
        {imports.map((each) => (
          <li key={each.id} className="flex items-center gap-1 border-t border-line py-2 last:pb-0">
            <p className="mr-auto min-w-0">
              <strong translate="no" className="block truncate font-medium">
                {each.fileName}
              </strong>
              <span className="text-muted">
                {pluralise(each.count, "message")} · {each.by.name}, {plainDate(each.at)}
              </span>
            </p>
            <Button
              variant="quiet"
              size="compact"
              className="-mr-3.5"
              aria-label={`Take back ${each.fileName}`}
              onClick={() => setTaken(each)}
            >
              Take back
            </Button>
          </li>
        ))}
      </ul>
      {taken && <TakeBackDialog taken={taken} onClose={close} />}
    </Panel>
  );
}

const fetchImports = async () => (await api("GET /imports")).data.data;

export function ImportPanels() {
  const imports = useFetched(fetchImports, useTeamVersion());
  const noteChange = useNoteChange();
  const [work, setWork] = useState<ReactNode>();
  const [problem, setProblem] = useState<string>();
  const [isOpening, setIsOpening] = useState(false);

  async function open(file: File | undefined) {
    if (!file || isOpening) return;
    setProblem(undefined);
    setIsOpening(true);
    try {
      // What reads a file is large, and few visits need it.
      const { FileImport, openFile } = await import("./import-file");
      const opened = await openFile(file);
      if (typeof opened === "string") setProblem(opened);
      else
        setWork(
          <FileImport
            fileName={file.name}
            sheet={opened}
            onStored={noteChange}
            onClose={() => setWork(undefined)}
          />,
        );
    } catch (error) {
      setProblem(reasonFor(error, "The file could not be opened. Please choose it again."));
    }
    setIsOpening(false);
  }

  return (
    <>
      <Panel
        heading="Bring in old enquiries"
        lead="They keep their dates, nobody is notified, and nothing comes in twice."
      >
        {work ?? (
          <label className="relative mt-4 grid justify-items-center gap-1 rounded-md border border-dashed border-edge px-4 py-7 text-center hover:bg-mist has-focus-visible:outline-2 has-focus-visible:outline-action">
            <Icon
              node={isOpening ? LoaderCircle : FileUp}
              size={22}
              className={isOpening ? "animate-spin text-action" : "text-action"}
            />
            <strong className="mt-1 font-medium">
              {isOpening ? "Reading the file..." : "Choose a CSV file, or drop one here"}
            </strong>
            <span className="text-muted">
              From Flamingo, Netlify, Google Forms or any spreadsheet. Up to {MAX_IMPORT_BYTES / 1e6} MB and{" "}
              {formatNumber(MAX_IMPORT_ROWS)} rows.
            </span>
            <input
              type="file"
              accept=".csv,.tsv,.txt,text/csv"
              className="absolute inset-0 w-full cursor-pointer opacity-0"
              onChange={({ target }) => void open(target.files?.[0]).then(() => (target.value = ""))}
            />
          </label>
        )}
        {problem && (
          <Banner tone="failure" className="mt-4">
            {problem}
          </Banner>
        )}
      </Panel>
      <PastImports {...imports} onChange={noteChange} />
    </>
  );
}
