import { useEffect, useState } from "react";
import { withRetries } from "./client";

/** What `fetch` gives, asked for again on `reload` or when `version` changes. The last answer stays meanwhile. */
export function useFetched<Value>(fetch: () => Promise<Value>, version?: unknown) {
  const [state, setState] = useState<{ value?: Value; failure?: Error }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    withRetries(fetch).then(
      (value) => isCurrent && setState({ value }),
      (failure: Error) => isCurrent && setState(({ value }) => ({ value, failure })),
    );
    return () => void (isCurrent = false);
  }, [fetch, round, version]);
  return { ...state, reload: () => setRound((count) => count + 1) };
}
