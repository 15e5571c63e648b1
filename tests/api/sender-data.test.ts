import { expect, test } from "vitest";
import { createAdmin } from "../support/accounts";
import { clearStore, storeMessages } from "../support/store";
import { connect } from "../support/suite";
import { signedInAs } from "./client";

connect();

test("a person's data is their own conversations whole, and of other people's only what they wrote or were sent", async () => {
  await clearStore();
  const admin = await signedInAs(await createAdmin());
  const [own, other] = await storeMessages(
    {},
    { email: "bo@example.com", description: "Bo's secret" },
    { email: "cy@example.com" },
  );
  for (const { id } of [own, other])
    await admin.post(`/messages/${id}/notes`, { text: id === own.id ? "About Ana" : "A secret note" });
  await admin.post(`/messages/${other.id}/replies`, { replyId: "one", text: "A secret for Bo" });
  await admin.post(`/messages/${other.id}/replies`, {
    replyId: "two",
    text: "For both",
    cc: ["ana@example.com"],
  });
  await admin.patch("/settings", { blockedSenders: ["ana@example.com"] });

  const { data } = await admin.post("/archive/sender", { email: " Ana@Example.com" });
  expect(data).toMatchObject({ isBlocked: true, isAllowed: false, next: null });
  const texts = data.data.map(({ message, conversation }) => [
    message?.description,
    ...conversation.flatMap(({ text }) => text ?? []),
  ]);
  expect(texts).toEqual(
    expect.arrayContaining([
      [own.description, "About Ana"],
      [undefined, "For both"],
    ]),
  );
  expect([texts.length, JSON.stringify(data).includes("secret")]).toEqual([2, false]);
  await clearStore();
});
