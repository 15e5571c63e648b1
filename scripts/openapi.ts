import * as z from "zod";
import { endpoints, failureSchema, type Endpoint } from "../functions/src/contract/endpoints";
import { messageSchema } from "../functions/src/contract/message";
import { API_BASE, SITE_KEY } from "../functions/src/contract/site";

const FAILURES = {
  400: "The input is not valid; `errors` names each field and its fault",
  401: "Signed out, or a wrong address or password",
  403: "Not an admin, or a foreign `Origin`",
  404: "No such message or site key",
  409: "No mail server is configured",
  413: "The body is too large",
  429: "Too many requests; `Retry-After` gives the wait in seconds",
  502: "The mail server did not take the mail",
};

const PATH_PARAMETER = /:(\w+)/g;
const json = (schema: object) => ({ "application/json": { schema } });
const component = (kind: string, name: string | number) => ({ $ref: `#/components/${kind}/${name}` });

/** zod would also list a field that falls back on a value when it is missing. */
const requiredOf = ({ _zod: { def } }: z.core.$ZodObject) =>
  Object.entries(def.shape).flatMap(([name, field]) => (z.safeParse(field, undefined).success ? [] : name));

function describe(schema: z.core.$ZodType, io: "input" | "output" = "output") {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      // A format says the same as its pattern, in a form that people can read.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (io === "input" && zodSchema instanceof z.core.$ZodObject)
        jsonSchema.required &&= requiredOf(zodSchema);
      if (zodSchema !== messageSchema || schema === messageSchema) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      Object.assign(jsonSchema, component("schemas", "Message"));
    },
  });
  return described;
}

function parametersOf({ path, query }: Endpoint) {
  const inPath = [...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
    name: "id",
    in: "path",
    required: true,
    schema: name === "siteKey" ? { description: "The site key", const: SITE_KEY } : { type: "string" },
  }));
  const inQuery = Object.entries(query ? (describe(query, "input").properties ?? {}) : {}).map(
    ([name, schema]) => ({ name, in: "query", schema }),
  );
  return [...inPath, ...inQuery];
}

function failuresOf({ access, body, query, path, alsoFails = [] }: Endpoint) {
  const takesId = path.includes(":");
  const statuses = [
    ...(body || query || takesId ? [400] : []),
    ...(access === "anyone" ? [] : [401]),
    403,
    ...(takesId ? [404] : []),
    ...(body ? [413] : []),
    ...alsoFails,
  ];
  return Object.fromEntries(statuses.map((status) => [status, component("responses", status)]));
}

function operationOf(operationId: string, endpoint: Endpoint) {
  const { summary, access, body, answer, status = 200 } = endpoint;
  const success = z.object({ status: z.literal("success"), ...answer.shape });
  return {
    operationId,
    summary,
    description: { anyone: "Open to anyone.", signedIn: "Needs a sign-in.", admin: "Needs an admin." }[
      access
    ],
    security: access === "anyone" ? [] : [{ session: [] }],
    parameters: parametersOf(endpoint),
    requestBody: body && { required: true, content: json(describe(body, "input")) },
    responses: {
      [status]: { description: "Success", content: json(describe(success)) },
      ...failuresOf(endpoint),
    },
  };
}

export function openApiDocument() {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(endpoints)) {
    // OpenAPI allows one template for a path, so the site key and a message's id share a parameter.
    const path = endpoint.path.replace(PATH_PARAMETER, "{id}");
    (paths[path] ??= {})[endpoint.method] = operationOf(name, endpoint);
  }
  const responses = Object.entries(FAILURES).map(
    ([status, description]) =>
      [status, { description, content: json(component("schemas", "Failure")) }] as const,
  );
  return {
    openapi: "3.1.0",
    info: { title: "Linklight API", version: "1" },
    servers: [{ url: API_BASE }],
    paths,
    components: {
      securitySchemes: { session: { type: "apiKey", in: "cookie", name: "__session" } },
      schemas: { Message: describe(messageSchema), Failure: describe(failureSchema) },
      responses: Object.fromEntries(responses),
    },
  };
}
