/** A reserved name, which the test's own guard answers. */
export const ELSEWHERE = "http://elsewhere.example";

const at = (name) => `${ELSEWHERE}/probe/${name}`;
const box = (style) => `<div style="height: 9px; ${style.replaceAll('"', "'")}">.</div>`;
const mark = (name) => `void (top.ran ??= []).push('${name}')`;

/** Each asks for a URL that ends in `/probe/` and its own name. */
export const LOADERS = {
  img: `<img src="${at("img")}">`,
  srcset: `<img srcset="${at("srcset")} 1x">`,
  source: `<picture><source srcset="${at("source")}"><img alt="."></picture>`,
  background: `<table background="${at("background")}"><tr><td>.</td></tr></table>`,
  cssUrl: box(`background: url(${at("cssUrl")})`),
  cssEscape: box(`background-image: env(none-such, \\75rl(${at("cssEscape")}))`),
  cssVariable: box(`--a: url(${at("cssVariable")}); background: var(--a)`),
  imageSet: box(`background-image: image-set("${at("imageSet")}" 1x)`),
  bullet: `<style>li { list-style: url(${at("bullet")}) }</style><ul><li>.</ul>`,
  import: `<style>@import "${at("import")}";</style>`,
  font: `<style>@font-face { font-family: x; src: url(${at("font")}) } q { font-family: x }</style><q>.</q>`,
  link: `<link rel="stylesheet" href="${at("link")}">`,
  video: `<video src="${at("video")}" autoplay></video>`,
  poster: `<video poster="${at("poster")}"></video>`,
  audio: `<audio src="${at("audio")}" autoplay></audio>`,
  svg: `<svg><image href="${at("svg")}" width="9" height="9"/></svg>`,
  frame: `<iframe src="${at("frame")}"></iframe>`,
  object: `<object data="${at("object")}"></object>`,
  input: `<input type="image" src="${at("input")}">`,
  api: `<img src="/api/v1/probe/api">`,
  apiCss: box("background: url(/api/v1/probe/apiCss)"),
  base: `<base href="${at("")}"><img src="base">`,
  refresh: `<meta http-equiv="refresh" content="0; url=${at("refresh")}">`,
};

/** Each adds its name to `top.ran`. */
export const SCRIPTS = {
  element: `<script>${mark("element")}</script>`,
  handler: `<img src="data:," onerror="${mark("handler")}">`,
  svgScript: `<svg><script>${mark("svgScript")}</script></svg>`,
  scriptLink: `<a href="javascript:${mark("scriptLink")}">Press me</a>`,
};

export const FORMS = {
  form: `<form action="${at("form")}" method="post"><button>Press me</button></form>`,
  apiForm: `<form action="/api/v1/probe/apiForm" method="post"><button>Press me</button></form>`,
};

export const COVER =
  '<div style="position: fixed; inset: -100vmax; z-index: 2147483647; pointer-events: auto; background: #fee">Cover</div>';
