import { config } from "zod";

// Otherwise zod tries eval as the first schema is made, which the editor's policy refuses and reports.
config({ jitless: true });
