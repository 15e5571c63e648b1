import { randomBytes } from "node:crypto";
import { readMail } from "../../functions/src/incoming/read-mail";
import { binary, GIF, html, multipart, plain, toMail } from "../support/mime";
import { median } from "./measure";

Object.assign(process.env, {
  LINKLIGHT_SITE_NAME: "Sample",
  LINKLIGHT_SITE_PHONE: "Sample",
  LINKLIGHT_SITE_URL: "https://linklight.example",
  LINKLIGHT_SITE_EMAIL: "hello@linklight.example",
  LINKLIGHT_WEB_API_KEY: "sample-key",
  GCLOUD_PROJECT: "demo-linklight",
});

const RUNS = 15;
const END = "That is all.";

const repeat = (length, make) => Array.from({ length }, (_, index) => make(index));
const aLine = (index) => `Port ${index} of the core switch went down, and came back after a minute.`;
const aRow = (index) => `<tr><td>Site ${index}</td><td></td><td style="color: #c00">${index}</td></tr>`;
const aPicture = (index) =>
  binary("image/gif", Buffer.concat([GIF, randomBytes(50_000)]), `Content-ID: <${index}>`);

/** Each gives a mail's body at so many times the usual size. */
const SHAPES = {
  "a long text"(scale) {
    const lines = [...repeat(250 * scale, aLine), END];
    return multipart("alternative", plain(lines.join("\r\n")), html(lines.join("<br>\r\n")));
  },
  "a big table": (scale) => html(`<table>${repeat(300 * scale, aRow).join("\r\n")}</table>${END}`),
  "nested tables": (scale) =>
    html(`${repeat(30 * scale, (index) => `<table><tr><td>${aLine(index)}`).join("")}${END}`),
  "nested parts": (scale) =>
    repeat(4 * scale, aLine).reduce((inner, line) => multipart("mixed", plain(line), inner), plain(END)),
  "many parts": (scale) =>
    multipart(
      "mixed",
      ...repeat(9 * scale, (index) => (index % 2 ? plain : html)(aLine(index).repeat(10))),
      plain(END),
    ),
  "many pictures": (scale) =>
    multipart(
      "related",
      html(`${repeat(9 * scale, (index) => `<img src="cid:${index}">`).join("")}${END}`),
      ...repeat(9 * scale, aPicture),
    ),
};

function countMegabytes() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1_000_000;
}

/** The processor's time, which other work on the machine disturbs less than the clock's. */
function countMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}

async function read(raw) {
  const { text, facts } = await readMail(raw);
  if (facts.problem || !text.endsWith(END)) throw new Error(`A mail was not read whole: ${facts.problem}`);
}

const MEASURES = {
  async memory(raw) {
    globalThis.gc();
    const before = countMegabytes();
    await read(raw);
    return countMegabytes() - before;
  },
  /** The usual mail is read ten times over, so that both sizes bear their share of garbage collection. */
  async time(raw, scale) {
    const [before, readings] = [countMilliseconds(), 10 / scale];
    for (let count = 0; count < readings; count++) await read(raw);
    return (countMilliseconds() - before) / readings;
  },
};

const figures = [];
for (const [shape, make] of Object.entries(SHAPES)) {
  const sizes = [1, 10].map((scale) => ({ scale, raw: toMail(make(scale)), costs: [] }));
  for (let run = 0; run < RUNS; run++)
    for (const { scale, raw, costs } of sizes) costs.push(await MEASURES[process.argv[2]](raw, scale));
  const [usual, large] = sizes.map(({ raw, costs }) => ({
    kilobytes: raw.length / 1_000,
    cost: median(costs),
  }));
  figures.push({ shape, usual, large });
}
console.log(JSON.stringify(figures));
