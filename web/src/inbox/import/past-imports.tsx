import { pluralise } from "@contract/figures";
import type { Import } from "@contract/import";
import { takeAllBack } from "@importer/take-back";
import { useEffect, useEffectEvent, useState } from "react";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { useErasureCounts } from "~/inbox/data/use-erasure-counts";
import { Question } from "~/inbox/overlays/question";
import { LoadFailure } from "~/inbox/page/load-failure";
import { ProgressBar } from "~/inbox/page/progress-bar";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import { plainDate } from "~/inbox/wording/dates";
import { Button } from "~/ui/button";
import { Panel } from "~/ui/panel";

function TakeBackQuestion({
  taken: { id, fileName, count },
  onClose,
}: {
  taken: Import;
  onClose: () => void;
}) {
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
    <Question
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
    </Question>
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
      {taken && <TakeBackQuestion taken={taken} onClose={close} />}
    </Panel>
  );
}
