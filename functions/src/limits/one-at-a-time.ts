const lastInLine = new Map<string, Promise<unknown>>();

/** Runs work on one key in turn within this instance, so that a flood does not fight itself over a document. */
export async function oneAtATime<Result>(key: string, work: () => Promise<Result>) {
  const turn = (lastInLine.get(key) ?? Promise.resolve()).then(work, work);
  lastInLine.set(key, turn);
  try {
    return await turn;
  } finally {
    if (lastInLine.get(key) === turn) lastInLine.delete(key);
  }
}
