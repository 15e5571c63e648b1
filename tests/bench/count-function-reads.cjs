// Loaded into every process of the emulators. In a function, it logs what production would bill for each request.
const { appendFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");

const readsIn = ({ document, found, missing, result }) =>
  result?.aggregateFields
    ? Math.ceil(Object.values(result.aggregateFields)[0].integerValue / 1_000)
    : Number(Boolean(document ?? found ?? missing));

if (process.argv[1]?.includes("functionsEmulatorRuntime")) {
  const { Firestore } = createRequire(`${process.cwd()}/`)("firebase-admin/firestore");
  const { requestStream } = Firestore.prototype;
  // One character for each read.
  const log = (reads) =>
    appendFileSync(
      `${process.env.READS_FOLDER}/${process.env.FIREBASE_AUTH_EMULATOR_HOST}`,
      ".".repeat(reads),
    );

  Firestore.prototype.requestStream = async function (...request) {
    const stream = await requestStream.apply(this, request);
    // A query that finds nothing costs one.
    let [reads, logged] = [0, 1];
    log(1);
    return stream.on("data", (answer) => {
      reads += readsIn(answer);
      if (reads > logged) log(reads - logged);
      logged = Math.max(reads, logged);
    });
  };
}
