import { screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test } from "vitest";
import { aMessage } from "../support/a-message";
import { card, from, openInbox } from "./inbox";

test("a card shows its subject, or the later one that a search found", async () => {
  const mail = { subject: "Office move", from: { name: "", address: "" }, others: [], author: null };
  const conversation = { ...aMessage().conversation, subjects: ["Purchase order"] };
  openInbox("/dashboard", [from("Ana Ruiz", { mail, conversation })]);
  expect(card("Ana Ruiz")).toHaveTextContent("Office move");
  await user.type(screen.getByRole("searchbox"), "purchase");
  await waitFor(() => expect(card("Ana Ruiz")).toHaveTextContent("Purchase order"));
});
