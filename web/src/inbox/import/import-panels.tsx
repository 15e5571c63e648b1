import { formatNumber } from "@contract/figures";
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from "@contract/limits";
import { FileUp, LoaderCircle } from "lucide";
import { useState, type ReactNode } from "react";
import { api } from "~/api/client";
import { useFetched } from "~/api/use-fetched";
import { reasonFor } from "~/api/api-error";
import { useNoteChange, useTeamVersion } from "~/inbox/data/use-team-version";
import { Banner } from "~/ui/banner";
import { Icon } from "~/ui/icon";
import { Panel } from "~/ui/panel";
import { PastImports } from "./past-imports";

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
      const { FileImport, openFile } = await import("./file-import");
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
