import { ChevronDown, Download, LoaderCircle } from "lucide";
import { useState } from "react";
import { pluralise } from "@contract/figures";
import { SITE_KEY } from "@contract/site";
import { lazyComponent } from "~/browser/lazy";
import { download } from "~/browser/window";
import { Button } from "~/inbox/components/buttons";
import { reportFailure, showSuccess } from "~/inbox/components/toasts";
import { useReadAll } from "~/inbox/data/archive";
import { useTeam } from "~/inbox/data/team";
import type { InboxParams } from "~/inbox/search/params";
import { toLocalDay } from "~/inbox/wording/dates";
import { Icon } from "~/ui/icon";
import type { Format } from "./format-menu";

const FormatMenu = lazyComponent(() => import("./format-menu"));

const FORMATS = {
  csv: { type: "text/csv;charset=utf-8", load: async () => (await import("./csv")).toCsv },
  xlsx: {
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    load: async () => (await import("./xlsx")).toXlsx,
  },
};

export function ExportButton({ params }: { params: InboxParams }) {
  const readAll = useReadAll();
  const { colleagues } = useTeam();
  const [isExporting, setIsExporting] = useState(false);

  async function run(format: Format, withConversations = false) {
    if (isExporting) return;
    setIsExporting(true);
    try {
      const { type, load } = FORMATS[format];
      const [messages, write] = await Promise.all([readAll(params, withConversations), load()]);
      const file = new Blob([await write(messages, colleagues)], { type });
      download(`${SITE_KEY}-${params.view}-${toLocalDay(Date.now())}.${format}`, file);
      showSuccess(`${pluralise(messages.length, "message")} exported`);
    } catch (error) {
      reportFailure("Failed to export.", error);
    }
    setIsExporting(false);
  }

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
        onClick={() => void run("csv")}
        className="rounded-r-none"
      >
        <Icon node={isExporting ? LoaderCircle : Download} className={isExporting ? "animate-spin" : ""} />
        <span className="max-sm:sr-only">Export</span>
      </Button>
      <FormatMenu
        trigger={otherFormats}
        fallback={
          <span inert className="flex">
            {otherFormats}
          </span>
        }
        onChoose={(format, withConversations) => void run(format, withConversations)}
      />
    </div>
  );
}
