import { constants } from "node:zlib";
import compression from "compression";
import express from "express";
import { endpoints } from "../contract/endpoints";
import { API_BASE, SENT_PAGE } from "../contract/site";
import { HttpError } from "../errors/http-error";
import { sendFailure } from "../http/failures";
import { neverCache, refuseForeignOrigins, refuseLargeBodies } from "../http/guards";
import { mountEndpoints } from "../http/route";
import { keyedHash } from "../store/keyed-hash";
import { messageHandlers } from "./message-handlers";
import { receivePlainForm, sendPlainFormFailure, showSentPage } from "./plain-form";
import { settingsHandlers } from "./settings-handlers";
import { userHandlers } from "./user-handlers";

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
  // Nothing in front of a function compresses, and a page of the archive is megabytes.
  .use(
    compression({ threshold: "8kb", level: 1, brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } } }),
  )
  .get(SENT_PAGE, showSentPage)
  .use(API_BASE, api)
  .use(() => {
    throw new HttpError(404, "There is no such route");
  })
  .use(sendPlainFormFailure, sendFailure);
