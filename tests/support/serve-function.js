// The framework's own command listens on every interface. This serves the same app on loopback alone.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [target, port] = process.argv.slice(2);
const require = createRequire(resolve("package.json"));
const { http } = require("@google-cloud/functions-framework");
const { getTestServer } = require("@google-cloud/functions-framework/testing");

const functions = await import(pathToFileURL(resolve(require("./package.json").main)));
http(target, functions[target]);
getTestServer(target).listen(Number(port), "127.0.0.1", () => process.send("listening"));
process.on("disconnect", () => process.exit());
