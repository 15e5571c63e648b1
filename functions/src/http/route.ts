import type { Request, Response, Router } from "express";
import type * as z from "zod/mini";
import { endpoints, type Endpoint, type Endpoints } from "../contract/endpoints";
import { faultsOf } from "../contract/faults";
import { requireSession, type Session } from "../users/session";
import { HttpError, invalid } from "./http-error";

interface Call<Called extends Endpoint> {
  request: Request;
  response: Response;
  body: z.output<Called["body"]>;
  query: z.output<Called["query"]>;
  session: Called["access"] extends "anyone" ? undefined : Session;
}

type Answer<Called extends Endpoint> = keyof Called["answer"]["shape"] extends never
  ? void
  : z.output<Called["answer"]>;

/** One handler for each endpoint of the contract. It gets checked input and returns the answer's own fields. */
export type Handlers = {
  [Name in keyof Endpoints]: (
    call: Call<Endpoints[Name]>,
  ) => Answer<Endpoints[Name]> | Promise<Answer<Endpoints[Name]>>;
};

export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown = {},
): z.output<Schema> {
  if (typeof input !== "object" || input === null || Array.isArray(input) || Buffer.isBuffer(input)) {
    throw invalid({ body: "The body must be a JSON object, sent as application/json" });
  }
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(faultsOf(result.error));
  return result.data;
}

async function authorise({ access }: Endpoint, request: Request) {
  if (access === "anyone") return undefined;
  const session = await requireSession(request);
  if (access === "admin" && session.user.role !== "admin")
    throw new HttpError(403, "Only an admin may do this");
  return session;
}

export function mountEndpoints(router: Router, handlers: Handlers) {
  for (const [name, endpoint] of Object.entries<Endpoint>(endpoints)) {
    const handle = handlers[name as keyof Endpoints] as (call: object) => Promise<object | undefined>;
    router[endpoint.method](endpoint.path, async (request, response) => {
      const session = await authorise(endpoint, request);
      const body = endpoint.body && validate(endpoint.body, request.body);
      const query = endpoint.query && validate(endpoint.query, request.query);
      const answer = await handle({ request, response, session, body, query });
      response.status(endpoint.status ?? 200).json({ status: "success", ...answer });
    });
  }
}
