import { screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { button, findDetails, from, openInbox } from "./inbox";
import { refusal, stubApi } from "./page";

const aFile = (id, type) => ({ id, name: id, type, size: 10 });

const KEPT = {
  headers: aFile("headers", "text/plain"),
  html: aFile("html", "text/html"),
  pictures: [],
  rich: { start: 0, end: 4 },
};

function openMail(description, facts, files = []) {
  const mail = {
    from: { name: "Ana Ruiz", address: "ana@example.com" },
    author: null,
    others: [],
    subject: "Racks",
    origin: "person",
    quoteStart: null,
    problem: null,
    ...facts,
  };
  openInbox("/dashboard?message=ana", [
    from("Ana Ruiz", { isRead: true, cameBy: "mail", description, mail, files }),
  ]);
  return findDetails();
}

async function chooseOption(name) {
  await user.click(button("Options for this mail"));
  await user.click(screen.getByRole("menuitem", { name }));
}

test("the words between two quotes show, and both quotes are folded", async () => {
  stubApi({});
  const dialog = within(
    await openMail("> Monday?\nNo.\n> Friday?", { innerQuotes: [{ start: 0, end: 10 }], quoteStart: 14 }),
  );
  expect(dialog.getByText("No.")).toBeVisible();
  expect(dialog.getByText("> Monday?")).not.toBeVisible();
  expect(dialog.getByText("> Friday?")).not.toBeVisible();
});

test("an invitation shows its title, time and place once", async () => {
  stubApi({});
  const invitation = {
    kind: "cancellation",
    title: "Survey",
    place: "Depot 2",
    start: "2027-01-12",
    end: null,
    isRepeating: true,
    summaryStart: 8,
  };
  const dialog = within(await openMail("Sorry.\n\nCancelled: Survey", { invitation }));
  expect(dialog.getByRole("group", { name: "Cancelled" })).toHaveTextContent(
    /Survey.*Jan 12, 2027, and repeating.*Depot 2/,
  );
  expect(dialog.getByText("Sorry.")).toBeVisible();
});

test("the text stays if the HTML cannot be loaded, and the headers can be read", async () => {
  stubApi({
    "GET /messages/ana/files/html": () => refusal(404, "No such file"),
    "GET /messages/ana/files/headers": () => new Response("X-Mailer: <b>Sample</b>"),
  });
  const dialog = within(await openMail("York | 4", { kept: KEPT }));
  const print = vi.spyOn(window, "print").mockImplementation(() => {});
  await user.keyboard("{Control>}p{/Control}");
  await dialog.findByText(/Failed to load this mail's layout/);
  expect(dialog.getByText("York | 4")).toBeVisible();
  await vi.waitFor(() => expect(print).toHaveBeenCalledOnce());

  await chooseOption("Show as text");
  expect(dialog.queryByText(/Failed to load this mail's layout/)).toBeNull();
  await chooseOption("Show headers");
  expect(await screen.findByText("X-Mailer: <b>Sample</b>")).toBeVisible();
});

test("an attached picture opens in a viewer, whose arrow keys skip the other files", async () => {
  stubApi({});
  await openMail("See", {}, [
    aFile("a.png", "image/png"),
    aFile("b.pdf", "application/pdf"),
    aFile("c.gif", "image/gif"),
  ]);
  await user.click(button(/a\.png/));
  await user.keyboard("{ArrowRight}");
  const viewer = within(screen.getByRole("dialog", { name: "c.gif" }));
  expect(viewer.getByRole("status")).toHaveTextContent("2 of 2");
  expect(viewer.getByRole("link", { name: "Download" })).toHaveAttribute(
    "href",
    "/api/v1/messages/ana/files/c.gif",
  );
});
