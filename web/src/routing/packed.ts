/** A loader's data as JSON text. The router's own encoding is a third larger when compressed, and slower to read. */
export type Packed<Data> = string & { readonly data: Data };

export const pack = <Data>(data: Data) => JSON.stringify(data) as Packed<Data>;

const unpacked = new Map<string, unknown>();

/** The same object each time, so that it can be a dependency of an effect. */
export function unpack<Data>(packed: Packed<Data>) {
  if (!unpacked.has(packed)) unpacked.set(packed, JSON.parse(packed));
  return unpacked.get(packed) as Data;
}

/** What a route's component and its `meta` are given. The router's own types exist only for routes that the content has. */
export interface Loaded<Loader extends (input: never) => unknown> {
  loaderData: ReturnType<Loader>;
}
