import { useEffect, useMemo } from "react";
import { useObservable } from "reactfire";
import { catchError, map, of, Subject, switchMap, type Observable } from "rxjs";

export interface Live<Value> {
  /** Missing while loading, and after a failure. */
  value?: Value;
  hasFailed?: boolean;
}

const LOADING = {};
let feeds = 0;

// reactfire subscribes during render, never lets go, keeps each id's last value for good and throws errors
// at every later reader. So a feed has an id of its own, runs only while mounted, and ends on nothing.
function createFeed<Value>(source: Observable<Value>) {
  const isMounted = new Subject<boolean>();
  const values = source.pipe(
    map((value): Live<Value> => ({ value })),
    catchError(() => of({ hasFailed: true })),
  );
  const stream = isMounted.pipe(switchMap((isOn) => (isOn ? values : of(LOADING))));
  return { id: `feed-${feeds++}`, isMounted, stream };
}

/** Follows `source`, which must be memoised. A new source starts again from loading. */
export function useLive<Value>(source: Observable<Value>) {
  const { id, isMounted, stream } = useMemo(() => createFeed(source), [source]);
  const { data } = useObservable<Live<Value>>(id, stream, { initialData: LOADING });
  useEffect(() => {
    isMounted.next(true);
    return () => isMounted.next(false);
  }, [isMounted]);
  return data;
}
