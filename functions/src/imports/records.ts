import { idSchema } from "../contract/fields";
import type { Import } from "../contract/import";
import { HttpError } from "../errors/http-error";
import { collections, createMissing } from "../store/collections";

export function importDocument(id: string) {
  if (!idSchema.safeParse(id).success) throw new HttpError(404, "That is not an import's id");
  return collections.imports().doc(id);
}

export async function listImports() {
  const imports = (await collections.imports().get()).docs.map(
    (stored) => ({ ...stored.data(), id: stored.id }) as Import,
  );
  return imports.sort((a, b) => b.at.localeCompare(a.at));
}

export const restoreImports = (imports: Import[]) => createMissing(collections.imports(), imports);
