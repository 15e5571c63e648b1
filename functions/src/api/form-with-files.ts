import type { Request } from "express";
import { checkFileLimits, FORM_FILES } from "../contract/limits";
import { submissionSchema } from "../contract/submission";
import { invalid } from "../errors/http-error";
import type { Upload } from "../files/files";
import { freeName } from "../files/names";
import { clientAddress } from "../http/client-address";
import { validate } from "../http/route";
import { receive } from "../messages/intake";

export function receiveWithFiles(request: Request, fields: object, uploads: Upload[]) {
  const submission = validate(submissionSchema, fields);
  const sized = uploads.map(({ name, content }) => ({ name: freeName(name, []), size: content.length }));
  const excess = checkFileLimits(sized, FORM_FILES);
  if (excess) throw invalid({ files: excess });
  return receive(submission, clientAddress(request), uploads);
}
