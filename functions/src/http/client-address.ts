import type { Request } from "express";
import ipaddr from "ipaddr.js";

/**
 * Through Hosting, X-Forwarded-For ends with the visitor and then a Google proxy. At the function's
 * own URL it can be forged, so this is a soft key, backed by per-account and site-wide limits.
 */
export function networkOf(forwardedFor = "") {
  const entries = forwardedFor.split(",").map((entry) => entry.trim());
  const visitor = entries.at(-2) ?? entries[0] ?? "";
  if (!ipaddr.isValid(visitor)) return "unknown";
  const address = ipaddr.process(visitor);
  // An IPv6 subscriber holds a whole /64.
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(":")}/64` : address.toString();
}

export const clientAddress = (request: Request) => networkOf(request.get("X-Forwarded-For"));
