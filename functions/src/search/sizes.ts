/** A shard that has grown past `MAX_ITEMS` is split into shards of `TARGET_ITEMS`. */
export const TARGET_ITEMS = 1_000;
export const MAX_ITEMS = 1_500;

/** A document holds 1 MiB, and a commit 10. */
export const MAX_BYTES = 950_000;
export const MAX_SHARDS_PER_COMMIT = 8;

/** At their largest, well within the 32 MB that a function may answer with. */
export const SHARDS_PER_PAGE = { rows: 20, texts: 8 };

/** A few seconds' work. */
export const BUILD_PAGE_SIZE = { rows: 5_000, texts: 3_000 };

/** With more changes than this, a tab reads the index again instead of each message. */
export const MAX_LISTED_CHANGES = 500;
