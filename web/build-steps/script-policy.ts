import { createHash } from "node:crypto";

const INLINE_SCRIPT =
  /<script(?![^>]*\b(?:src=|type="application\/ld\+json"))[^>]*>(?!<\/script>)(.+?)<\/script>/gs;
const CHARSET = '<meta charSet="utf-8"/>';

/**
 * Allows the site's own script files and exactly the inline scripts that this page was built with.
 * Those differ from page to page, so they cannot be in the header that firebase.json sets for all.
 */
export function withScriptPolicy(html: string) {
  if (!html.includes(CHARSET))
    throw new Error("The page has no charset tag for its script policy to follow.");

  const hashes = Array.from(
    html.matchAll(INLINE_SCRIPT),
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  const policy = ["script-src 'self'", ...new Set(hashes)].join(" ");
  return html.replace(CHARSET, `${CHARSET}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}
