import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { followPublished, publishedSettings, publishedTopicId } from "./published";

const COMPANY = {
  ...{ name: "Sample & Sons", phone: "+44 20 7946 0123", email: "hello@sons.test", whatsApp: null },
  ...{ locale: "en-GB", currency: "GBP", timeZone: "Europe/London", release: "sample" },
  topics: [{ id: "cabling", label: "Fibre and copper" }],
};

test("the functions follow what the owner publishes, and keep it while the site is down", async () => {
  let answer = JSON.stringify(COMPANY);
  const server = createServer((_request, response) => response.end(answer));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv("LINKLIGHT_SITE_URL", `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv("LINKLIGHT_FOLLOWED", "LINKLIGHT_SITE_NAME");
  // On a busy machine even this server could outlast the functions' patience.
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(undefined);
  vi.useFakeTimers({ toFake: ["Date"] });
  async function settingsAfter(seconds, published) {
    answer = published;
    vi.advanceTimersByTime(seconds * 1000);
    await followPublished();
    return publishedSettings();
  }

  const renamed = JSON.stringify({ ...COMPANY, name: "Renamed" });
  expect(await settingsAfter(0, answer)).toEqual({ LINKLIGHT_SITE_NAME: "Sample & Sons" });
  expect(publishedTopicId("fibre and copper")).toBe("cabling");
  expect(await settingsAfter(59, renamed)).toEqual({ LINKLIGHT_SITE_NAME: "Sample & Sons" });
  expect(await settingsAfter(2, renamed)).toEqual({ LINKLIGHT_SITE_NAME: "Renamed" });
  expect(await settingsAfter(61, "Bad gateway")).toEqual({ LINKLIGHT_SITE_NAME: "Renamed" });
});
