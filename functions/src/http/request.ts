import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { HttpError, invalid } from "../errors/http-error";
import type { Upload } from "../files/files";

/** Cloud Functions has read the body before Express sees it. */
export const getRawBody = (request: Request) => (request as { rawBody?: Buffer }).rawBody ?? Buffer.alloc(0);

export interface Multipart {
  fields: Record<string, string>;
  uploads: Upload[];
}

export async function readMultipart(request: Request): Promise<Multipart> {
  if (!request.is("multipart/form-data")) throw new HttpError(400, "The body must be multipart/form-data");
  const headers = { "Content-Type": request.get("Content-Type") ?? "" };
  const parts = await new Response(getRawBody(request) as Uint8Array<ArrayBuffer>, { headers })
    .formData()
    .catch(() => {
      throw invalid({ body: "The form did not arrive whole. Please send it again" });
    });

  const { fields, uploads }: Multipart = { fields: {}, uploads: [] };
  for (const [field, value] of parts) {
    if (typeof value === "string") fields[field] = value;
    // A file field that was left empty comes as a file with no name.
    else if (value.name || value.size > 0)
      uploads.push({ name: value.name, type: value.type, content: Buffer.from(await value.arrayBuffer()) });
  }
  return { fields, uploads };
}

/**
 * Through Hosting, X-Forwarded-For ends with the visitor and then a Google proxy. At the function's
 * own URL it can be forged, so this is a soft key, backed by per-account and site-wide limits.
 */
export function parseForwardedFor(forwardedFor = "") {
  const entries = forwardedFor.split(",").map((entry) => entry.trim());
  const visitor = entries.at(-2) ?? entries[0] ?? "";
  if (!ipaddr.isValid(visitor)) return "unknown";
  const address = ipaddr.process(visitor);
  // An IPv6 subscriber holds a whole /64.
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(":")}/64` : address.toString();
}

export const getClientIp = (request: Request) => parseForwardedFor(request.get("X-Forwarded-For"));
