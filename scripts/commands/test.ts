import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { inspect, stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import pLimit from "p-limit";
import { Failure } from "../terminal/failure";
import { watchForInterrupt } from "../terminal/interrupt";
import { ALL, PARTS_BY_NAME, SHARING_THE_INBOX, type Part } from "../testing/parts";
import { partEnvironment, prepare } from "../testing/prepare";
import { formatSummary, type Result } from "../testing/summary";

const secondsSince = (start: number) => (performance.now() - start) / 1000;

/** Vitest writes colours even into a pipe. */
const fitToOutput = (text: string) => (process.stdout.isTTY ? text : stripVTControlCharacters(text));

async function runPart(part: Part, filters: string[], print: (line: string) => void, interrupt: AbortSignal) {
  const scratch = mkdtempSync(join(tmpdir(), "linklight-report-"));
  const report = join(scratch, "report.json");
  const [program, ...args] = part.command(filters, report);
  const child = execa(program, args, {
    env: { ...partEnvironment(part), PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    preferLocal: true,
    reject: false,
    all: true,
    stdin: "ignore",
    cancelSignal: interrupt,
    // On this signal the test runners stop their workers and browsers.
    killSignal: "SIGINT",
  });
  for await (const line of child.iterable({ from: "all" })) if (line.trim()) print(fitToOutput(line));
  const { failed, all, shortMessage } = await child;
  const counts = existsSync(report) ? part.readCounts?.(report) : undefined;
  rmSync(scratch, { recursive: true });
  return { isOk: !failed, counts, output: fitToOutput(all || (shortMessage ?? "")) };
}

/** Runs every part, or those that `name` stands for, with their files narrowed by `filters`. */
export async function test(name: string | undefined, filters: string[]) {
  const parts = name === undefined ? ALL : PARTS_BY_NAME.get(name);
  if (!parts)
    throw new Failure(`There is no part "${name}". Choose from ${[...PARTS_BY_NAME.keys()].join(", ")}.`);

  const start = performance.now();
  const interrupt = watchForInterrupt();
  const results: Result[] = [];
  const failures: string[] = [];
  const suites: { stop: () => Promise<void> }[] = [];

  const needs = new Set(parts.flatMap((part) => part.needs));
  async function setUp() {
    try {
      await prepare(needs, suites, interrupt);
      results.push({ name: "setup", seconds: secondsSince(start), isOk: true });
      return true;
    } catch (error) {
      failures.push(
        `setup failed, so the parts that need it did not run:\n\n${error instanceof Failure ? error.message : inspect(error)}`,
      );
      results.push({ name: "setup", seconds: secondsSince(start), isOk: false });
      return false;
    }
  }
  const isSetUp = needs.size > 0 && setUp();

  const isAlone = parts.length === 1;
  async function run(part: Part) {
    if ((part.needs.length > 0 && !(await isSetUp)) || interrupt.aborted) return;
    const print = (line: string) => console.log(isAlone ? line : `${part.name.padEnd(10)} | ${line}`);
    const partStart = performance.now();
    print("Started.");
    const { isOk, counts, output } = await runPart(part, filters, print, interrupt);
    print(isOk ? "Passed." : "Failed.");
    results.push({ name: part.name, seconds: secondsSince(partStart), isOk, counts });
    // Among the lines of other parts it is hard to read.
    if (!isOk && !isAlone) failures.push(`${part.name} failed:\n\n${output}`);
  }

  const [inboxQueue, otherQueue] = [pLimit(1), pLimit(availableParallelism())];
  const runs = parts.map((part) => (SHARING_THE_INBOX.includes(part) ? inboxQueue : otherQueue)(run, part));
  await Promise.allSettled(runs);
  await Promise.all(suites.map((suite) => suite.stop()));
  await Promise.all(runs);
  if (interrupt.aborted) process.exit(130);

  console.log(["", ...failures, formatSummary(results, secondsSince(start))].join("\n\n"));
  if (results.some(({ isOk }) => !isOk)) process.exitCode = 1;
}
