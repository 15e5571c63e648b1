/** The emulator hangs on a commit of over 4 MB, and a commit is up to three times the size of its data as JSON. */
export const MAX_BATCH_BYTES = 1_000_000;

const MAX_BATCH_ITEMS = 100;

export const sizeOf = (item: unknown) => Buffer.byteLength(JSON.stringify(item));

/** Gathers items for `write`, in batches that are bounded by bytes and by count. */
export class Batch<Item> {
  #items: Item[] = [];
  #bytes = 0;

  constructor(private readonly write: (items: Item[]) => Promise<void>) {}

  async add(item: Item) {
    const size = sizeOf(item);
    if (this.#items.length === MAX_BATCH_ITEMS || this.#bytes + size > MAX_BATCH_BYTES) await this.flush();
    this.#items.push(item);
    this.#bytes += size;
  }

  async flush() {
    this.#bytes = 0;
    if (this.#items.length > 0) await this.write(this.#items.splice(0));
  }
}
