import express from "express";
import { endpoints } from "../contract/endpoints";
import { API_BASE } from "../contract/site";
import { messageHandlers } from "../messages/handlers";
import { answerPlainFormFailure, receivePlainForm } from "../messages/plain-form";
import { settingsHandlers } from "../settings/handlers";
import { keyedHash } from "../store/keyed-hash";
import { userHandlers } from "../users/handlers";
import { answerFailure } from "./failures";
import { neverCache, refuseForeignOrigins, refuseLargeBodies } from "./guards";
import { HttpError } from "./http-error";
import { mountEndpoints } from "./route";

const api = express.Router().post(endpoints.sendMessage.path, receivePlainForm);

mountEndpoints(api, {
  ...userHandlers,
  ...messageHandlers,
  ...settingsHandlers,
  // Loading the hash key is the slow part of an instance's first message.
  health: async () => void (await keyedHash()),
});

export const app = express()
  .disable("x-powered-by")
  .disable("etag")
  .use(neverCache, refuseForeignOrigins, refuseLargeBodies)
  .use(API_BASE, api)
  .use(() => {
    throw new HttpError(404, "There is no such route");
  })
  .use(answerPlainFormFailure, answerFailure);
