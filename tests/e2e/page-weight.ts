import { brotliCompressSync, constants } from "node:zlib";
import { openPage } from "./open-page";

const sizes = new Map();

function brotliBytes(url, body) {
  if (!sizes.has(url)) {
    sizes.set(url, brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } }).length);
  }
  return sizes.get(url);
}

/** Lighthouse's phone. */
export const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };

/** What `page`, which must be new, requests for `url` before any interaction: in kB, at Brotli level 11. */
export async function weighPage(page, url) {
  const files = [];
  const collect = (response) => files.push(response.body().then((body) => ({ url: response.url(), body })));
  page.on("response", collect);
  await openPage(page, url);
  await page.waitForLoadState("networkidle");
  page.off("response", collect);

  const loaded = await Promise.all(files);
  const kilobytes = (list) => list.reduce((sum, { url, body }) => sum + brotliBytes(url, body), 0) / 1000;
  const scripts = loaded.filter(({ url }) => url.endsWith(".js"));
  return {
    script: kilobytes(scripts),
    total: kilobytes(loaded),
    urls: loaded.map(({ url }) => url),
    text: loaded.map(({ body }) => body.toString()).join("\n"),
  };
}
