// Loaded into the Firebase CLI. Its Hosting emulator decodes every address unguarded, so one that cannot be
// decoded, such as /?offer=50%off, would end the process.
import { subscribe } from "node:diagnostics_channel";

/** @param {string} escapes */
function decodable(escapes) {
  try {
    decodeURIComponent(escapes);
    return escapes;
  } catch {
    return escapes.replaceAll("%", "%25");
  }
}

// Node publishes this before the server's own listeners see the request.
subscribe("http.server.request.start", (message) => {
  const { request } = /** @type {{ request: { url: string } }} */ (message);
  request.url = request.url.replace(/(%[\da-f]{2})+|%/gi, decodable);
});
