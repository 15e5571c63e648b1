import type { Message } from "@contract/message";
import type { User } from "@contract/user";
import { download } from "~/browser/download";
import { reportFailure, showToast } from "~/inbox/toasts/toast";

export async function downloadSender({ email, reference }: Message, colleagues: User[]) {
  showToast("success", { text: "Gathering their data..." });
  try {
    const { senderArchive } = await import("./sender-archive");
    download(`personal-data-${reference}.zip`, await senderArchive(email, colleagues));
    showToast("success", {
      text: "Their data is downloaded",
      detail: "It includes the team's notes. Read it before you pass it on.",
    });
  } catch (error) {
    showToast("success", undefined);
    reportFailure("Failed to download everything.", error);
  }
}
