import type { Request, Response } from "express";
import { backfill } from "../backfill/backfill";
import { BACKFILL_KEY } from "../config/config";
import { SECOND } from "../contract/limits";
import { hasBearerToken } from "../http/guards";

/** The deploy command calls this until it is done. The key is made for that one deploy, and stands in for a credential. */
export async function backfillOnRequest(request: Request, response: Response) {
  if (request.method === "POST" && hasBearerToken(request, process.env[BACKFILL_KEY]))
    response.json(await backfill({ forMs: 30 * SECOND }));
  else response.sendStatus(401);
}
