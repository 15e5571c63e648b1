import escape from "escape-html";
import { config } from "../config/config";

const STYLE = `
body { margin: 0; font: 1rem/1.55 system-ui, sans-serif; color: var(--color-ink, #222) }
header { background: var(--color-ink, #222); color: #fff }
header > *, main { box-sizing: border-box; max-width: 38rem; margin: 0 auto; padding: 1.25rem }
header a { display: flex; gap: 0.6rem; align-items: center; color: inherit; font-size: 1.3rem; font-weight: 600; text-decoration: none }
header img { border-radius: 7px }
h1 { padding-block: 2rem 3rem; font-size: clamp(2rem, 6vw, 3rem); font-weight: 500; line-height: 1.05; letter-spacing: -0.04em }
a { display: inline-block; color: var(--color-action, #222) }
code { padding: 0.15em 0.4em; border-radius: 5px; background: var(--color-tint); font-size: 1.125rem; white-space: nowrap; user-select: all }
label { display: block; margin-top: 1rem; font-weight: 500 }
input, textarea { box-sizing: border-box; width: 100%; padding: 0.7rem; border: 1px solid #788da2; border-radius: 8px; font: inherit }
[aria-invalid] { border: 2px solid #b42318 }
[role="alert"] { padding: 0.75rem 1rem; border-radius: 8px; background: #fef1f0; color: #b42318 }
button, .button { display: inline-block; margin: 1.5rem 1rem 0 0; padding: 0.8rem 1.4rem; border: 0; border-radius: 8px; background: var(--color-action, #222); color: #fff; font: inherit; text-decoration: none }`;

/** The frame of the pages that answer a form sent without JavaScript. `heading` and `body` are HTML. */
export function page(heading: string, body: string) {
  const { LINKLIGHT_SITE_NAME, LINKLIGHT_SITE_LOCALE } = config();
  const name = escape(LINKLIGHT_SITE_NAME);
  return `<!doctype html>
<html lang="${escape(LINKLIGHT_SITE_LOCALE)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>${heading.replace(/[.!]$/, "")} | ${name}</title>
<link rel="stylesheet" href="/theme.css">
<style>${STYLE}</style>
<header>
<a href="/"><img src="/apple-touch-icon.png" alt="" width="30" height="30">${name}</a>
<h1>${heading}</h1>
</header>
<main>
${body}
</main>
</html>`;
}
