import { SITE_KEY } from "@contract/site";
import { Download, LoaderCircle } from "lucide";
import { useState } from "react";
import { useReadAll } from "~/inbox/data/use-all-messages";
import { useTeam } from "~/inbox/data/use-team";
import type { InboxParams } from "~/inbox/navigation/params";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import { dayOf } from "~/inbox/wording/dates";
import { counted } from "~/inbox/wording/words";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";

function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export function ExportButton({ params }: { params: InboxParams }) {
  const readAll = useReadAll();
  const { admins } = useTeam();
  const [isExporting, setIsExporting] = useState(false);

  async function exportAll() {
    const [messages, { toCsv }] = await Promise.all([readAll(params), import("./csv")]);
    download(`${SITE_KEY}-${params.view}-${dayOf(Date.now())}.csv`, toCsv(messages, admins));
    showToast("success", { text: `${counted(messages.length, "message")} exported` });
  }

  async function run() {
    setIsExporting(true);
    await exportAll().catch((error: unknown) => reportFailure("Failed to export.", error));
    setIsExporting(false);
  }

  return (
    <Button
      variant="secondary"
      size="compact"
      aria-busy={isExporting}
      onClick={() => isExporting || void run()}
    >
      <Icon node={isExporting ? LoaderCircle : Download} className={isExporting ? "animate-spin" : ""} />
      Export
    </Button>
  );
}
