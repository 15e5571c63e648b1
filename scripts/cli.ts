import { program } from "commander";
import { Failure } from "./failure";
import { isCheckout } from "./places";

// Each command is imported when it runs: some need tools that only a checkout has.
program.name("linklight").description("Runs and looks after the Linklight site and its inbox.");

if (isCheckout) {
  program
    .command("build")
    .description("build the site and the functions")
    .action(async () => (await import("./build")).build());
  program
    .command("test [part] [filters...]")
    .description("run every check, or one part: lint, unit, api, browser or site")
    .allowUnknownOption()
    .action(async (part: string | undefined, filters: string[]) =>
      (await import("./commands/test")).test(part, filters),
    );
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exit(1);
}
