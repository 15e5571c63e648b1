import { setTimeout as pause } from "node:timers/promises";
import {
  getFirestore,
  GrpcStatus,
  type DocumentData,
  type DocumentReference,
  type DocumentSnapshot,
  type WriteBatch,
} from "firebase-admin/firestore";

const MAX_ATTEMPTS = 25;
const LOST_RACE = [
  GrpcStatus.ALREADY_EXISTS,
  GrpcStatus.FAILED_PRECONDITION,
  GrpcStatus.NOT_FOUND,
  GrpcStatus.ABORTED,
];

export function ignoreLostRace(error: Error & { code: GrpcStatus }) {
  if (!LOST_RACE.includes(error.code)) throw error;
}

/** Writes that land together, and only if every snapshot they name is still current. */
export class Writes {
  #batch: WriteBatch | undefined;

  get #pending() {
    return (this.#batch ??= getFirestore().batch());
  }

  create(document: DocumentReference, data: DocumentData) {
    this.#pending.create(document, data);
  }

  /** Updates the document as it was read, or creates it if it was missing. */
  put(read: DocumentSnapshot, data: DocumentData) {
    if (read.exists) this.#pending.update(read.ref, data, { lastUpdateTime: read.updateTime });
    else this.#pending.create(read.ref, data);
  }

  /** For a document that follows from another in the same commit, and so needs no check of its own. */
  set(document: DocumentReference, data: DocumentData | undefined) {
    if (data) this.#pending.set(document, data);
    else this.#pending.delete(document);
  }

  /** For counters, whose increments need no check. */
  merge(document: DocumentReference, data: DocumentData) {
    this.#pending.set(document, data, { merge: true });
  }

  delete(read: DocumentSnapshot) {
    this.#pending.delete(read.ref, { lastUpdateTime: read.updateTime });
  }

  async commit() {
    await this.#batch?.commit();
  }
}

/**
 * Runs `work` again whenever another writer got in between its reads and its writes.
 * Unlike a transaction it holds no locks, so a killed instance blocks nobody.
 */
export async function retryOnConflict<Result>(work: (writes: Writes) => Result | Promise<Result>) {
  for (let attempt = 1; ; attempt++) {
    const writes = new Writes();
    const result = await work(writes);
    try {
      await writes.commit();
      return result;
    } catch (error) {
      const { code } = error as { code: GrpcStatus };
      if (!LOST_RACE.includes(code) || attempt === MAX_ATTEMPTS) throw error;
      await pause(Math.random() * attempt * 10);
    }
  }
}
