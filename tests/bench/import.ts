import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withTestSuite } from "../../scripts/emulators/test-suite";
import { runQuietly } from "../../scripts/terminal/run";
import { judge, printMachine } from "./measure";

const WORDS = "Please quote for the cabling of two floors, and for Wi-Fi in the café. ".repeat(4);

function aFile(rows, words = WORDS) {
  const lines = Array.from({ length: rows }, (_, index) => {
    const time = new Date(Date.UTC(2020, 0, 1) + index * 1_800_000).toISOString().slice(0, 19);
    return `Sample Sender,sender${index}@example.com,"${words}",${time}`;
  });
  return `your-name,your-email,your-message,Date\n${lines.join("\n")}`;
}

const folder = mkdtempSync(join(tmpdir(), "linklight-bench-"));

/** Each into a database of its own. */
async function measure(name, contents) {
  const file = join(folder, `${name}.csv`);
  writeFileSync(file, contents);
  const result = JSON.parse(
    await runQuietly("tsx", [join(import.meta.dirname, "import-worker.ts"), file, `demo-${name}`]),
  );
  console.log(name, { MB: Number((Buffer.byteLength(contents) / 1e6).toFixed(1)), ...result });
  return result;
}

await withTestSuite(
  async () => {
    printMachine();
    await measure("warm-up", aFile(5_000));
    const [small, large] = [await measure("small", aFile(5_000)), await measure("large", aFile(50_000))];
    const [time, memory] = [large.seconds / small.seconds, large.peakMiB / small.peakMiB];
    judge(
      `${large.imported} rows take ${time.toFixed(1)} times as long as ${small.imported}`,
      large.imported === 50_000 && time <= 12,
      "at most 12",
    );
    judge(`and ${memory.toFixed(2)} times the memory`, memory <= 2, "at most 2");
    for (const [name, contents] of Object.entries({
      "too-many": aFile(100_001),
      "too-large": aFile(40_000, WORDS.repeat(5)),
    })) {
      const { refusal, seconds } = await measure(name, contents);
      judge(`${name} is refused in ${seconds} s`, Boolean(refusal) && seconds <= 3, "3 s");
    }
  },
  { only: ["firestore"] },
).finally(() => rmSync(folder, { recursive: true }));
