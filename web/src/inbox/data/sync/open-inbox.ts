import { queries } from "@contract/queries";
import type { Topic } from "@contract/topic";
import { FirebaseError } from "firebase/app";
import type { Firestore, Timestamp } from "firebase/firestore";
import * as rx from "rxjs";
import { createStore } from "zustand";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { refreshCurrentUser } from "~/auth/current-user";
import { createArchive } from "./archive";
import { connect } from "./connect";
import { createCounts } from "./counts";
import { dropDraftsOf, dropDraftsOfErased, keepDraftsFor } from "./drafts";
import { changedMessages, count, isFromServer, listenToDocument } from "./firestore";
import { followSince } from "./follow-since";
import { createMessageCache } from "./message-cache";
import { createTexts } from "./texts";
import { createWriters } from "./writers";

/** A listener that cannot reach Firestore never fails by itself. */
const CONNECT_TIMEOUT_MS = 15_000;

async function fetchTeam() {
  const [team, mail] = await withRetries(() => Promise.all([api("GET /settings"), api("GET /mail")]));
  return { ...team.data, mail: mail.data };
}

type Team = Awaited<ReturnType<typeof fetchTeam>>;

function assemble(db: Firestore, userId: string, topics: Topic[], since: Date, firstTeam: Team) {
  keepDraftsFor(userId);
  const cache = createMessageCache(since.toISOString(), topics);
  const archive = createArchive(cache, () => count(db, queries.everything()));
  const { counts, follow } = createCounts(cache, userId, (spec) => count(db, spec));
  const [team, isLive] = [createStore(() => firstTeam), createStore(() => true)];
  const { writers, following } = createWriters(db, since);
  const texts = createTexts((id) => Boolean(cache.get(id)));
  const inbox = { db, userId, topics, cache, archive, texts, counts, team, writers, isLive };

  const changes = followSince(db, queries.changedSince, "updatedAt", since).pipe(
    rx.tap((snapshot) => {
      const changed = changedMessages(snapshot);
      cache.receive(changed);
      texts.markStale(changed.map(({ id }) => id));
    }),
    rx.share(),
  );
  const erasures = followSince(db, queries.erasedSince, "erasedAt", since).pipe(
    rx.tap((snapshot) => {
      // A marker goes when its message is restored from a backup.
      const markers = snapshot.docChanges().flatMap(({ type, doc }) => (type === "removed" ? [] : doc));
      cache.forget(
        new Map(markers.map((doc) => [doc.id, (doc.get("erasedAt") as Timestamp).toDate().toISOString()])),
      );
      dropDraftsOf(markers.map(({ id }) => id));
    }),
    rx.share(),
  );
  const signal = listenToDocument(db, "signals/team").pipe(rx.share());
  const network = rx
    .merge(rx.fromEvent(window, "online"), rx.fromEvent(window, "offline"))
    .pipe(rx.startWith(0));

  const teamUpdates = signal.pipe(
    rx.map((snapshot) => (snapshot.get("changedAt") as Timestamp | undefined)?.toMillis() ?? 0),
    rx.filter((changedAt) => changedAt > since.getTime()),
    rx.distinctUntilChanged(),
    rx.switchMap(() => fetchTeam().then(team.setState, () => {})),
  );
  const liveness = rx
    .combineLatest([signal, network])
    .pipe(rx.tap(([snapshot]) => isLive.setState(navigator.onLine && isFromServer(snapshot))));
  const isReady = rx.combineLatest([changes, erasures, signal]).pipe(
    rx.first((snapshots) => snapshots.every(isFromServer)),
    rx.timeout(CONNECT_TIMEOUT_MS),
  );

  const upkeep = rx.merge(
    teamUpdates,
    following,
    dropDraftsOfErased(db),
    follow(rx.merge(changes, erasures, liveness)),
  );
  return rx
    .merge(upkeep.pipe(rx.ignoreElements()), isReady.pipe(rx.map(() => inbox)))
    .pipe(rx.finalize(cache.clear));
}

export type Inbox = rx.ObservedValueOf<ReturnType<typeof assemble>>;

const isTurnedAway = (error: unknown) =>
  (error instanceof FirebaseError && error.code === "permission-denied") ||
  (error instanceof ApiError && error.isAccessRefused);

/** Emits the inbox once it is live, and keeps it so for as long as this is subscribed to. */
export function openInbox(userId: string, topics: Topic[]): rx.Observable<Inbox | undefined> {
  let hasOpened = false;
  return rx
    .defer(() => api("POST /users/inbox-token"))
    .pipe(
      rx.switchMap(({ data: access }) =>
        rx
          .combineLatest([connect(access), fetchTeam()])
          .pipe(rx.switchMap(([db, team]) => assemble(db, userId, topics, new Date(access.issuedAt), team))),
      ),
      rx.tap(() => (hasOpened = true)),
      rx.catchError((error: unknown) => {
        if (!isTurnedAway(error)) throw error;
        // Either the sign-in has ended and the dashboard closes, or only the SDK's has, as after a new password.
        const next = hasOpened ? openInbox(userId, topics) : rx.throwError(() => error);
        return rx.from(refreshCurrentUser()).pipe(
          rx.switchMap(() => next),
          rx.startWith(undefined),
        );
      }),
    );
}
