import type { MetaDescriptor } from "react-router-dom";

/** What a route's component and its `meta` are given. The router's own types exist only for routes that the content has. */
export interface Loaded<Loader extends (input: never) => unknown> {
  loaderData: ReturnType<Loader>;
}

export type Meta<Loader extends (input: never) => unknown> = (loaded: Loaded<Loader>) => MetaDescriptor[];
