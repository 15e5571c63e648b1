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

/** The median of how far a reading moves a gauge. */
async function measureRise(raw, readGauge, prepare = () => {}) {
  const rises = [];
  while (rises.length < RUNS) {
    prepare();
    const before = readGauge();
    await read(raw);
    rises.push(readGauge() - before);
  }
  return median(rises);
}

const measure = async (raw) => ({
  kilobytes: raw.length / 1_000,
  megabytes: await measureRise(raw, countMegabytes, globalThis.gc),
  milliseconds: await measureRise(raw, countMilliseconds),
});

const figures = [];
for (const [shape, make] of Object.entries(SHAPES)) {
  // The large one goes first, since cold code would make the usual one slow, and so flatter the ratio.
  const large = await measure(toMail(make(10)));
  figures.push({ shape, large, usual: await measure(toMail(make(1))) });
}
console.log(JSON.stringify(figures));
