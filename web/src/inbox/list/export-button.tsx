import type { QuerySpec } from "@contract/queries";
import { SITE_KEY } from "@contract/site";
import { Download, LoaderCircle } from "lucide";
import { useState } from "react";
import { reportFailure, success } from "~/inbox/actions/toast";
import { useInbox } from "~/inbox/data/inbox-context";
import { select } from "~/inbox/data/matching";
import type { Inbox } from "~/inbox/data/open-inbox";
import { dayOf } from "~/inbox/parts/dates";
import type { Place } from "~/inbox/parts/place";
import { counted } from "~/inbox/parts/words";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { searchIn } from "./results";

function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

async function exportAll({ archive, cache, team }: Inbox, scope: QuerySpec, place: Place) {
  const [isLoaded, { toCsv }] = await Promise.all([archive.load(), import("./csv")]);
  if (!isLoaded) throw new Error("The archive did not load.");
  const known = cache.known.get().messages;
  const messages = searchIn(select(scope, known), known, place);
  download(`${SITE_KEY}-${place.view}-${dayOf(Date.now())}.csv`, toCsv(messages, team.get().admins));
  success.set({ text: `${counted(messages.length, "message")} exported` });
}

export function ExportButton({ scope, place }: { scope: QuerySpec; place: Place }) {
  const inbox = useInbox();
  const [isExporting, setIsExporting] = useState(false);

  async function run() {
    setIsExporting(true);
    await exportAll(inbox, scope, place).catch((error: unknown) => reportFailure("Failed to export.", error));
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
