import * as z from "zod";
import { webAddress } from "./config";

/** A secret. Every part is optional, so that `{}` deploys. */
export const DELIVERY_SECRET = "LINKLIGHT_DELIVERY";

/** A bare #, / or ? in a password would end it early, and errors would then quote its start as the host. */
const server = (protocol: RegExp) =>
  z
    .url({ protocol })
    .refine((url) => !/\/\/[^@]*[#/?].*@/.test(url), "Percent-encode the user and the password");

const signingSecret = z
  .string()
  .refine(
    (secret) => /^whsec_./.test(secret) && z.base64().safeParse(secret.slice("whsec_".length)).success,
    "Expected whsec_ followed by Base64",
  );

/** Where customers' answers should go, for them to reach this way in. */
const address = z.email().optional();

const deliverySchema = z.strictObject({
  smtp: z
    .strictObject({
      url: server(/^smtps?$/),
      from: z.string().optional(),
      perMinute: z.int().positive().optional(),
    })
    .optional(),
  imap: z.strictObject({ url: server(/^imaps?$/), address }).optional(),
  inbound: z.strictObject({ secret: z.string().trim().min(1), address }).optional(),
  /** For a server whose URL has a user and no password. Without a refresh token, by client credentials. */
  oauth: z
    .strictObject({
      tokenUrl: webAddress,
      clientId: z.string(),
      clientSecret: z.string(),
      refreshToken: z.string().optional(),
      scope: z.string().optional(),
    })
    .optional(),
  webhook: z.strictObject({ url: webAddress, secret: signingSecret }).optional(),
});

export function parseDelivery(secret: string) {
  try {
    return deliverySchema.parse(JSON.parse(secret));
  } catch (error) {
    // Not passed on as the cause, because a JSON error quotes its input and that holds passwords.
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : "It is not JSON.";
    // eslint-disable-next-line preserve-caught-error
    throw new Error(`${DELIVERY_SECRET} is not valid. ${problem}`);
  }
}

export function delivery() {
  return parseDelivery(process.env[DELIVERY_SECRET] ?? "{}");
}
