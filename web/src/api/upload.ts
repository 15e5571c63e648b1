import { API_BASE } from "@contract/site";
import { ApiError, LONG_TIMEOUT_MS, type Envelope } from "./client";

/** A slow line may take minutes, so only standing still counts as failing. */
const STALL_MS = 30_000;

/** Posts files, which fetch cannot report the progress of. Resolves to the answer's `data`. */
export function upload<Data>(
  path: string,
  body: FormData | Blob,
  onProgress: (percent: number) => void,
  signal?: AbortSignal,
) {
  return new Promise<Data>((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    let timer = setTimeout(abort, STALL_MS);
    signal?.addEventListener("abort", abort);

    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(timer);
      timer = setTimeout(abort, loaded < total ? STALL_MS : LONG_TIMEOUT_MS);
      onProgress(Math.floor((loaded / total) * 100));
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const result = request.response as (Envelope & { data: Data }) | null;
      if (result?.status === "success") resolve(result.data);
      else reject(new ApiError(request.status, result?.message, result?.errors));
    };
    request.responseType = "json";
    request.open("POST", API_BASE + path);
    request.send(body);
  });
}
