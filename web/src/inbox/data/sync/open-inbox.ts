import type { Timestamp } from "firebase/firestore";
import * as rx from "rxjs";
import { createStore } from "zustand";
import type { Opening } from "@contract/endpoints";
import { queries } from "@contract/queries";
import type { Topic } from "@contract/topic";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { refreshCurrentUser } from "~/auth/current-user";
import { afterPaint } from "~/browser/after-paint";
import { createDatabase } from "./database";
import { dropDraftsOf, dropDraftsOfErased, keepDraftsFor } from "./drafts";
import { followSince } from "./follow-since";
import { createMessageCache } from "./message-cache";
import { fetchOpening } from "./opening";
import { createRows } from "./rows";
import { changedMessages, isFromServer } from "./snapshots";
import { withColleagues } from "./team";
import { createTexts } from "./texts";
import { createWriters } from "./writers";

/** A listener that cannot reach Firestore never fails by itself. */
const CONNECT_TIMEOUT_MS = 30_000;

/** An index that is being rebuilt must not hold back the listeners. */
const LONGEST_WAIT_FOR_INDEX_MS = 1_500;

const SIGNALS_MERGED_MS = 250;

async function fetchTeam() {
  const [team, mail] = await withRetries(() => Promise.all([api("GET /settings"), api("GET /mail")]));
  return { ...withColleagues(team.data), mail: mail.data };
}

function assemble({ user: { id: userId }, access, rows: firstRows, ...shared }: Opening, topics: Topic[]) {
  keepDraftsFor(userId);
  const since = new Date(access.issuedAt);
  const { db, connecting } = createDatabase(access);
  const cache = createMessageCache(access.issuedAt, topics);
  const rows = createRows(cache, userId, firstRows);
  const texts = createTexts(rows.loadOrThrow);
  const team = createStore(() => ({ ...withColleagues(shared.team), mail: shared.mail, version: 0 }));
  /** Undefined until Firestore has first answered. */
  const isLive = createStore<boolean | undefined>(() => undefined);
  const hasFirstCards = createStore(() => false);
  const { writers, following } = createWriters(db, since);
  const inbox = { db, userId, topics, cache, rows, firstRows, texts, team, writers, isLive, hasFirstCards };

  const changes = followSince(db, queries.changedSince, "updatedAt", since).pipe(
    rx.tap((snapshot) => {
      const changed = changedMessages(snapshot);
      cache.receive(changed);
      texts.markStale(changed.map(({ id }) => id));
    }),
  );
  const erasures = followSince(db, queries.erasedSince, "erasedAt", since).pipe(
    rx.tap((snapshot) => {
      // A marker goes when its message is restored from a backup.
      const markers = snapshot.docChanges().flatMap(({ type, doc }) => (type === "removed" ? [] : doc));
      cache.forget(
        new Map(markers.map((doc) => [doc.id, (doc.get("erasedAt") as Timestamp).toDate().toISOString()])),
      );
      for (const forget of [texts.markStale, dropDraftsOf]) forget(markers.map(({ id }) => id));
    }),
  );
  const signal = db.listenToDocument("signals/team").pipe(rx.share());
  const network = rx
    .merge(rx.fromEvent(window, "online"), rx.fromEvent(window, "offline"))
    .pipe(rx.startWith(0));

  const teamUpdates = signal.pipe(
    rx.map((snapshot) => (snapshot.get("changedAt") as Timestamp | undefined)?.toMillis() ?? 0),
    rx.filter((changedAt) => changedAt > since.getTime()),
    rx.distinctUntilChanged(),
    // One change may signal several times.
    rx.auditTime(SIGNALS_MERGED_MS),
    rx.switchMap(() => rx.from(fetchTeam()).pipe(rx.catchError(() => rx.EMPTY))),
    rx.tap((news) => team.setState(({ version }) => ({ ...news, version: version + 1 }))),
  );
  const liveness = rx.combineLatest([changes, erasures, signal, network]).pipe(
    rx.map(([changed, erased, team]) => navigator.onLine && [changed, erased, team].every(isFromServer)),
    rx.skipWhile((isConnected) => !isConnected),
    rx.timeout({ first: CONNECT_TIMEOUT_MS }),
    rx.tap((isConnected) => {
      isLive.setState(isConnected);
      // An index that failed to load gets another try with each sign of life.
      if (isConnected) void rows.load();
    }),
  );

  // The first cards get the processor to themselves. Those of any other view come from a listener.
  async function untilFirstCards() {
    if (firstRows) return afterPaint();
    if (!window.earlyIndex) return;
    await rx.firstValueFrom(rx.race(rows.load(), rx.timer(LONGEST_WAIT_FOR_INDEX_MS)));
    await afterPaint();
  }
  const upkeep = rx.defer(untilFirstCards).pipe(
    rx.tap(() => {
      hasFirstCards.setState(true);
      void rows.load();
    }),
    rx.switchMap(() => rx.merge(connecting, liveness, teamUpdates, following, dropDraftsOfErased(db))),
  );
  return upkeep.pipe(
    rx.ignoreElements(),
    rx.startWith(inbox),
    rx.finalize(() => [cache, rows, texts].forEach((held) => held.clear())),
  );
}

export type Inbox = rx.ObservedValueOf<ReturnType<typeof assemble>>;

const isTurnedAway = (error: unknown) =>
  (error as { code?: string }).code === "permission-denied" ||
  (error instanceof ApiError && error.isAccessRefused);

/** Emits the inbox as soon as it has something to show, and keeps it live for as long as this is subscribed to. */
export function openInbox(userId: string, topics: Topic[]): rx.Observable<Inbox | undefined> {
  let opened: Inbox | undefined;
  return rx
    .defer(() => fetchOpening(userId))
    .pipe(
      rx.switchMap((opening) => assemble(opening, topics)),
      rx.tap((inbox) => (opened = inbox)),
      rx.catchError((error: unknown) => {
        if (!isTurnedAway(error)) throw error;
        // Either the sign-in has ended and the dashboard closes, or only the SDK's has, as after a new password.
        const wasLive = opened?.isLive.getState() !== undefined;
        const next = wasLive ? openInbox(userId, topics) : rx.throwError(() => error);
        return rx.from(refreshCurrentUser()).pipe(
          rx.switchMap(() => next),
          rx.startWith(undefined),
        );
      }),
    );
}
