import { timingSafeEqual } from "node:crypto";
import type { Request, Response } from "express";
import { backfill } from "../backfill/backfill";
import { BACKFILL_KEY } from "../config/config";
import { SECOND } from "../contract/durations";

function hasKey(request: Request) {
  const key = process.env[BACKFILL_KEY];
  const [given, expected] = [Buffer.from(request.get("Authorization") ?? ""), Buffer.from(`Bearer ${key}`)];
  return Boolean(key) && given.length === expected.length && timingSafeEqual(given, expected);
}

/** The deploy command calls this until it is done. The key is made for that one deploy, and stands in for a credential. */
export async function backfillOnRequest(request: Request, response: Response) {
  if (request.method === "POST" && hasKey(request)) response.json(await backfill({ forMs: 30 * SECOND }));
  else response.sendStatus(401);
}
