import { createHash, timingSafeEqual } from "node:crypto";
import type { Request } from "express";

const hashed = (text: string) => createHash("sha256").update(text).digest();

export function bearsSecret(request: Request, secret: string | undefined) {
  const given = /^Bearer +(.+)$/i.exec(request.get("Authorization") ?? "")?.[1];
  return Boolean(secret && given && timingSafeEqual(hashed(given), hashed(secret)));
}
