import { screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { button, openInbox } from "./inbox";
import { refusal, stubApi, success } from "./page";
import { ImportPanels } from "~/inbox/settings/import-panels";
// Loaded ahead, so that the test does not wait for it.
import "~/inbox/settings/import-file";

test("an import asks for the encoding and the order of a date, and reports a damaged phone number", async () => {
  const id = crypto.randomUUID();
  vi.spyOn(crypto, "randomUUID").mockReturnValue(id);
  const listed = { id, fileName: "old.csv", at: "2026-04-01T00:00:00.000Z", by: { name: "Sam" }, count: 1 };
  const sentTo = stubApi({
    "GET /imports": () => success({ data: [listed] }),
    [`POST /imports/${id}`]: () => success({ imported: 1, leftOut: [] }),
  });
  openInbox("/dashboard", [], <ImportPanels />);
  const text = "Date,Name,Email,Phone\n24/03/05,J\x9frgen Schr\x9ader,j@example.com,4.47901E+11\n";
  const file = new File([Uint8Array.from(text, (byte) => byte.charCodeAt(0))], "old.csv");
  await user.upload(await screen.findByLabelText(/Choose a CSV file/), file);

  await user.selectOptions(await screen.findByLabelText(/Which comes first in 24.03.05/), "The year");
  expect(button("Import 1 row")).toBeDisabled();
  await user.selectOptions(screen.getByLabelText("Encoding"), "Mac Roman: Jürgen Schröder");
  expect(await screen.findByRole("region", { name: "Preview" })).toHaveTextContent(/Jürgen Schröder.*2024/);

  await user.click(button("Import 1 row"));
  expect(await screen.findByText(/1 message imported/)).toBeVisible();
  expect(screen.getByRole("list", { name: "Rows to check" })).toHaveTextContent("damaged by the spreadsheet");
  expect(sentTo(`POST /imports/${id}`)).toMatchObject([{ rows: [{ firstName: "Jürgen", phone: null }] }]);
});

test("an import that stops says so, and carries on as the same import", async () => {
  vi.spyOn(crypto, "randomUUID").mockReturnValueOnce("one");
  const stored = () => success({ imported: 1, leftOut: [] });
  const sentTo = stubApi({
    "GET /imports": () =>
      success({
        data: [
          { id: "one", fileName: "old.csv", at: "2026-04-01T00:00:00.000Z", by: { name: "Sam" }, count: 1 },
        ],
      }),
    "POST /imports/one": vi.fn(stored).mockImplementationOnce(() => refusal(400, "Refused")),
  });
  openInbox("/dashboard", [], <ImportPanels />);
  const file = new File(["Email,Date\nana@example.com,2024-03-05"], "old.csv");
  await user.upload(await screen.findByLabelText(/Choose a CSV file/), file);
  await user.click(await screen.findByRole("button", { name: "Import 1 row" }));
  expect(await screen.findByRole("alert")).toHaveTextContent("Stopped after 0 messages");

  await user.click(button("Carry on"));
  await waitFor(() => expect(sentTo("POST /imports/one")).toHaveLength(2));
  const [first, second] = sentTo("POST /imports/one");
  expect(second).toEqual(first);
  await screen.findByText(/1 message imported, and 0 rows left out/);
});
