// Calls functions of the checkout that it is started in, so that each side of a benchmark runs its own code.
import { pathToFileURL } from "node:url";

process.on("disconnect", () => process.exit());
process.on("message", async ({ id, file, name, args, env }) => {
  Object.assign(process.env, env);
  try {
    const module = await import(pathToFileURL(file));
    process.send({ id, result: name && (await module[name](...args)) });
  } catch (error) {
    process.send({ id, error });
  }
});
process.send({});
