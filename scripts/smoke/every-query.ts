import { EXPIRING, queries, VIEWS, type QuerySpec } from "../../functions/src/contract/queries";

/** Each shape that a query can take. The type makes a new query fail the build until it is listed here. */
export function everyQuery() {
  const now = new Date();
  const shapes: Record<keyof typeof queries, QuerySpec[]> = {
    view: VIEWS.flatMap((view) =>
      [false, true].flatMap((unreadOnly) =>
        [[], ["a-topic"]].map((topicIds) => queries.view({ view, userId: "someone", unreadOnly, topicIds })),
      ),
    ),
    everything: [queries.everything()],
    newestFirst: [queries.newestFirst()],
    lastChangedSince: [queries.lastChangedSince(now)],
    lastErasedSince: [queries.lastErasedSince(now)],
    withParty: [queries.withParty("someone@example.com")],
    remindersDueBy: [queries.remindersDueBy(now)],
    withStatus: [queries.withStatus(["open", "handled"])],
    fromSender: [queries.fromSender("someone@example.com")],
    correctedTo: [queries.correctedTo("someone@example.com")],
    changedSince: [queries.changedSince(now)],
    inOrderOfChange: [queries.inOrderOfChange()],
    receivedSince: [queries.receivedSince(now)],
    quietSince: [queries.quietSince(now)],
    mentioning: [queries.mentioning("someone@example.com")],
    withReference: [queries.withReference("NONE-NONE")],
    withReferences: [queries.withReferences(["NONE-NONE"])],
    ownedBy: [queries.ownedBy("someone")],
    ofImport: [queries.fromImport("any")],
    auditLog: [queries.auditLog()],
    filesOf: [queries.messageFiles(["any"])],
    repliesDueBy: [queries.repliesDueBy(now)],
    mailsSince: [queries.mailsSince(now)],
    writingAfter: [queries.writingAfter(now)],
    filteredBy: [queries.filteredBy(now)],
    discardedBy: [queries.discardedBy(now)],
    noticesDueBy: [queries.noticesDueBy(now)],
    heldForSummary: [queries.heldForSummary()],
    historyOf: [queries.history("any")],
    erasedSince: [queries.erasedSince(now)],
    submissionsOf: [queries.messageSubmissions(["any"])],
    signInsOf: [queries.userSignIns("someone")],
    expiredBy: ([...EXPIRING, "files"] as const).map((name) => queries.expiredBy(now, name)),
  };
  return Object.values(shapes).flat();
}
