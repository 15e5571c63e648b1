import { ChevronDown, Download, FileSpreadsheet, FileText, LoaderCircle } from "lucide";
import { useState } from "react";
import { pluralise } from "@contract/figures";
import { SITE_KEY } from "@contract/site";
import { lazyComponent } from "~/browser/lazy";
import { download } from "~/browser/window";
import { Button } from "~/inbox/components/buttons";
import { reportIfFails, showSuccess } from "~/inbox/components/toasts";
import { useReadAll } from "~/inbox/data/archive";
import { useList } from "~/inbox/data/lists";
import { useTeam } from "~/inbox/data/team";
import { toLocalDay } from "~/inbox/wording/dates";
import { Icon } from "~/ui/icon";

const Menu = lazyComponent(async () => ({ default: (await import("~/inbox/components/overlays")).Menu }));

const FORMATS = {
  csv: { type: "text/csv;charset=utf-8", load: async () => (await import("./csv")).toCsv },
  xlsx: {
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    load: async () => (await import("./xlsx")).toXlsx,
  },
};

export function ExportButton() {
  const { params } = useList();
  const readAll = useReadAll();
  const { colleagues } = useTeam();
  const [isExporting, setIsExporting] = useState(false);

  async function save(format: keyof typeof FORMATS, withConversations: boolean) {
    const { type, load } = FORMATS[format];
    // Loaded first, so that the log never has an export that could not be written.
    const write = await load();
    const messages = await readAll(params, withConversations);
    const file = new Blob([await write(messages, colleagues)], { type });
    download(`${SITE_KEY}-${params.view}-${toLocalDay(Date.now())}.${format}`, file);
    showSuccess(`${pluralise(messages.length, "message")} exported`);
  }

  function run(format: keyof typeof FORMATS, withConversations = false) {
    if (isExporting) return;
    setIsExporting(true);
    const saving = save(format, withConversations).finally(() => setIsExporting(false));
    reportIfFails("Failed to export.", saving);
  }

  const formats = [
    { icon: FileText, label: "CSV (.csv)", onSelect: () => run("csv") },
    { icon: FileSpreadsheet, label: "Excel (.xlsx)", onSelect: () => run("xlsx") },
  ];
  const formatsWithConversations = [
    { icon: FileText, label: "CSV with conversations", onSelect: () => run("csv", true) },
    { icon: FileSpreadsheet, label: "Excel with conversations", onSelect: () => run("xlsx", true) },
  ];
  const otherFormats = (
    <Button
      icon={ChevronDown}
      variant="secondary"
      aria-label="Other formats"
      className="-ml-px rounded-l-none px-2!"
    />
  );
  return (
    <div className="flex">
      <Button
        variant="secondary"
        aria-busy={isExporting}
        onClick={() => run("csv")}
        className="rounded-r-none"
      >
        <Icon node={isExporting ? LoaderCircle : Download} className={isExporting ? "animate-spin" : ""} />
        <span className="max-sm:sr-only">Export</span>
      </Button>
      <Menu
        trigger={otherFormats}
        fallback={
          <span inert className="flex">
            {otherFormats}
          </span>
        }
        groups={[formats, formatsWithConversations]}
      />
    </div>
  );
}
