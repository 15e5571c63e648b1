import { strToU8, zipSync } from "fflate";
import type { SenderRecord } from "@contract/erasure";
import { listFiles } from "@contract/history";
import { API_BASE } from "@contract/site";
import type { User } from "@contract/user";
import { ApiError } from "~/api/api-error";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { senderText } from "./sender-text";

async function readHeld(email: string) {
  const held: SenderRecord[] = [];
  for (let cursor: string | undefined; ;) {
    const call = { body: { email, cursor }, timeoutMs: LONG_TIMEOUT_MS };
    const { data, next, ...lists } = (await withRetries(() => api("POST /archive/sender", call))).data;
    held.push(...data);
    if (!next) return { ...lists, data: held };
    cursor = next;
  }
}

async function readFile(messageId: string, fileId: string) {
  const response = await fetch(`${API_BASE}/messages/${messageId}/files/${fileId}`).catch(() => undefined);
  if (!response?.ok) throw new ApiError(response?.status ?? 0);
  return new Uint8Array(await response.arrayBuffer());
}

/** A zip of everything held about an address. It is put together here, since its files may pass what one response holds. */
export async function senderArchive(email: string, colleagues: User[]) {
  const held = await readHeld(email);
  const entries: Record<string, Uint8Array> = {
    "Read me.txt": strToU8(senderText(email, held, colleagues)),
    "data.json": strToU8(JSON.stringify({ email, ...held }, null, 2)),
  };
  for (const { id, reference, message, conversation } of held.data) {
    // Numbered, since two mails may each have a scan.pdf.
    for (const [index, file] of [...(message?.files ?? []), ...listFiles(conversation)].entries())
      entries[`${reference}/${index + 1} ${file.name}`] = await withRetries(() => readFile(id, file.id));
  }
  // Most files are compressed already, and trying again would hold the page up.
  return new Blob([zipSync(entries, { level: 0 })], { type: "application/zip" });
}
