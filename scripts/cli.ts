import { program } from "./commands/program";
import { Failure } from "./terminal/failure";

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exit(1);
}
