import type { Request, Response, Router } from "express";
import type * as z from "zod/mini";
import { endpoints, type Endpoint, type Endpoints } from "../contract/endpoints";
import { fieldErrorsOf } from "../contract/field-errors";
import { HttpError, invalid } from "../errors/http-error";
import { requireSession, type Session } from "./session";

interface Call<Called extends Endpoint> {
  request: Request;
  response: Response;
  body: z.output<Called["body"]>;
  query: z.output<Called["query"]>;
  session: Called["access"] extends "anyone" ? undefined : Session;
}

type ResponseBody<Called extends Endpoint> = keyof Called["response"]["shape"] extends never
  ? void
  : z.output<Called["response"]>;

/** One handler for each endpoint of the contract. It gets checked input and returns the answer's own fields. */
export type Handlers = {
  [Name in keyof Endpoints]: (
    call: Call<Endpoints[Name]>,
  ) => ResponseBody<Endpoints[Name]> | Promise<ResponseBody<Endpoints[Name]>>;
};

export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown = {},
): z.output<Schema> {
  if (typeof input !== "object" || input === null || Array.isArray(input) || Buffer.isBuffer(input)) {
    throw invalid({ body: "The body must be a JSON object, sent as application/json" });
  }
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(fieldErrorsOf(result.error));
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
      const result = await handle({ request, response, session, body, query });
      response.status(endpoint.status ?? 200).json({ status: "success", ...result });
    });
  }
}
