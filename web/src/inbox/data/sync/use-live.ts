import { useEffect } from "react";
import { useObservable } from "reactfire";
import * as rx from "rxjs";

interface Live<Value> {
  /** Missing while loading, and after a failure. */
  value?: Value;
  hasFailed?: boolean;
}

type Source = rx.Observable<unknown>;
type Latest = ReadonlyMap<Source, Live<unknown>>;

const LOADING: Live<never> = {};
const NOTHING_YET: Latest = new Map();

/**
 * Makes a hook that follows a memoised source while its component is mounted. reactfire never frees an id, keeps
 * its last value for good and throws its error at every later reader. So each hook has one id for all its sources,
 * a failure becomes a value, and a source's value goes with it.
 */
export function createLiveHook(id: string) {
  const mounted = new rx.Subject<Source>();
  const unmounted = new rx.Subject<Source>();

  const follow = (source: Source) =>
    rx.concat(source.pipe(rx.map((value): Live<unknown> => ({ value }))), rx.NEVER).pipe(
      rx.catchError(() => rx.NEVER.pipe(rx.startWith({ hasFailed: true }))),
      rx.takeUntil(unmounted.pipe(rx.filter((each) => each === source))),
      rx.endWith(undefined),
      rx.map((live) => ({ source, live })),
    );

  const latest = mounted.pipe(
    rx.mergeMap(follow),
    rx.scan((before, { source, live }): Latest => {
      const after = new Map(before);
      if (live) after.set(source, live);
      else after.delete(source);
      return after;
    }, NOTHING_YET),
  );

  /** Without a source it stays loading. */
  return function useLive<Value>(source: rx.Observable<Value> | undefined) {
    const { data } = useObservable(id, latest, { initialData: NOTHING_YET });
    useEffect(() => {
      if (!source) return;
      mounted.next(source);
      return () => unmounted.next(source);
    }, [source]);
    return ((source && data.get(source)) ?? LOADING) as Live<Value>;
  };
}
