import pLimit from "p-limit";
import { useEffect, useEffectEvent, useState } from "react";
import type { KeptMail } from "@contract/mail-parts";
import { fetchFile } from "~/inbox/data/archive";

/** Printing asks for every mail of a conversation at once. */
const inTurn = pLimit(6);

async function loadMail(messageId: string, kept: KeptMail, signal: AbortSignal) {
  const fetchInTurn = (id: string) =>
    inTurn(() => {
      signal.throwIfAborted();
      return fetchFile(messageId, id);
    });
  const [{ cleanHtml }, html, contents] = await Promise.all([
    import("./clean-html"),
    fetchInTurn(kept.html!.id),
    Promise.all(kept.pictures.map(({ id }) => fetchInTurn(id))),
  ]);
  signal.throwIfAborted();

  const pictures = kept.pictures.map((picture, index) => ({
    ...picture,
    url: URL.createObjectURL(new Blob([contents[index]!], { type: picture.type })),
  }));
  const urls = pictures.flatMap(({ sources, url }) => sources.map((source) => [source.trim(), url] as const));
  return { ...cleanHtml(new TextDecoder().decode(html), new Map(urls)), pictures };
}

export type LoadedMail = Awaited<ReturnType<typeof loadMail>>;

/** Fetches a mail's HTML and pictures once they are wanted, and keeps them. */
export function useCleanMail(messageId: string, kept: KeptMail, isWanted: boolean) {
  const [mail, setMail] = useState<LoadedMail>();
  const [hasFailed, setHasFailed] = useState(false);
  const load = useEffectEvent((signal: AbortSignal) => loadMail(messageId, kept, signal));

  const isLoading = isWanted && !mail && !hasFailed;
  useEffect(() => {
    if (!isLoading) return;
    const stop = new AbortController();
    load(stop.signal).then(setMail, () => setHasFailed(!stop.signal.aborted));
    return () => stop.abort();
  }, [isLoading]);
  useEffect(() => () => mail?.pictures.forEach(({ url }) => URL.revokeObjectURL(url)), [mail]);

  return { mail, hasFailed, retry: () => setHasFailed(false) };
}
