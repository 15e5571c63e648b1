import { once } from "node:events";
import { createServer } from "node:net";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createConnection, transportOptions } from "./mailer";

beforeEach(() => {
  for (const name of ["SITE_NAME", "SITE_PHONE", "SITE_EMAIL", "WEB_API_KEY"])
    vi.stubEnv(`LINKLIGHT_${name}`, "sample");
  vi.stubEnv("LINKLIGHT_SITE_URL", "https://linklight.example");
  vi.stubEnv("GCLOUD_PROJECT", "demo");
  return () => vi.unstubAllEnvs();
});

test.each([
  ["smtp://mail.example:587", true],
  ["smtp://mail.example", true],
  ["smtps://mail.example", false],
  ["smtp://127.0.0.1:5089", false],
])("%s is greeted by the site's name, and must start TLS: %s", (url, requireTLS) => {
  expect(transportOptions(url)).toMatchObject({
    name: "linklight.example",
    requireTLS,
  });
});

test("a server that trickles is given up on at the deadline", async () => {
  const server = createServer((socket) => {
    socket.write("220 Hello\r\n");
    const trickle = setInterval(() => socket.write("2"), 20);
    socket
      .on("error", () => {})
      .on("close", () => clearInterval(trickle))
      .resume();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  vi.stubEnv(
    "LINKLIGHT_DELIVERY",
    JSON.stringify({ smtp: { url: `smtp://127.0.0.1:${server.address().port}` } }),
  );

  const { missed } = await createConnection().send({
    to: ["ana@example.com"],
    subject: "",
    text: "",
    timeoutMs: 200,
  });
  expect(missed).toEqual([
    {
      address: "ana@example.com",
      cause: "temporary",
      reason: "The mail server did not finish within 0.2 seconds",
    },
  ]);
});
