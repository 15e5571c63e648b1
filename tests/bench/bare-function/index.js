import { initializeApp } from "firebase-admin/app";
import { getFirestore } from "firebase-admin/firestore";
import { onRequest } from "firebase-functions/https";

initializeApp();

/** The yardstick for intake: one read-then-write transaction, and nothing else. */
export const api = onRequest(async (request, response) => {
  const document = getFirestore().collection("bare").doc();
  await getFirestore().runTransaction(async (transaction) => {
    await transaction.get(document);
    transaction.set(document, request.body);
  });
  response.status(201).json({ data: { id: document.id } });
});
