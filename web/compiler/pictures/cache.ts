import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";

export const shortHash = (...parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

export const limitConcurrency = pLimit(availableParallelism());

/** Copies a file from the cache, where it is made if it is missing. Its name must follow from all that goes into it. */
export function copyCached(folder: string, name: string, target: string, make: () => Promise<Uint8Array>) {
  const file = join(folder, name);
  return limitConcurrency(async () => {
    if (!existsSync(file)) {
      mkdirSync(folder, { recursive: true });
      // A build that is killed must not leave half a picture under the real name.
      const unfinished = join(folder, randomUUID());
      writeFileSync(unfinished, await make());
      renameSync(unfinished, file);
    }
    cpSync(file, target);
  });
}
